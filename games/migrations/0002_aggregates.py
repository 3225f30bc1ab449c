import uuid

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Band",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                ("period", models.TextField()),
                ("start", models.DateField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "ruleset",
                        "loaded_dice",
                        "period",
                        "start",
                        "metric",
                        "low",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("metric", models.TextField()),
                ("low", models.FloatField()),
                ("players", models.PositiveIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Career",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "account_id",
                        "ruleset",
                        "loaded_dice",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("account_id", models.UUIDField()),
                ("sums", models.TextField()),
                ("wins", models.PositiveIntegerField(default=0)),
                ("losses", models.PositiveIntegerField(default=0)),
                ("current_win_streak", models.PositiveIntegerField(default=0)),
                ("longest_win_streak", models.PositiveIntegerField(default=0)),
                ("mu", models.FloatField(null=True)),
                ("sigma", models.FloatField(null=True)),
                ("last_played_at", models.DateTimeField(null=True)),
                ("bit", models.PositiveIntegerField(null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LastCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Recomputation",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("requested_by", models.UUIDField()),
                ("requested_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("heartbeat_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("failed", models.BooleanField(default=False)),
                ("report", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                ("period", models.TextField()),
                ("start", models.DateField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "period",
                        "start",
                        "ruleset",
                        "loaded_dice",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("sums", models.TextField()),
                ("players", models.TextField(default="0")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CardReview",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "position",
                        "seat",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.BigIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("account_id", models.UUIDField(null=True)),
                ("complete", models.BooleanField()),
                ("expected_start", models.FloatField()),
                ("luck", models.FloatField()),
                ("points_lost", models.FloatField()),
                ("points_lost_to_clock", models.FloatField()),
                ("decisions", models.PositiveSmallIntegerField()),
                ("inaccuracies", models.PositiveSmallIntegerField()),
                ("mistakes", models.PositiveSmallIntegerField()),
                ("blunders", models.PositiveSmallIntegerField()),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("complete", True)),
                        fields=["account_id", "ruleset", "loaded_dice"],
                        include=("points_lost",),
                        name="review_of_account",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="DueReview",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "ruleset",
                        "loaded_dice",
                        "position",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.BigIntegerField()),
                ("game_id", models.UUIDField()),
                ("again", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("again", False)),
                        fields=["position"],
                        name="never_reviewed",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Scorecard",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "position",
                        "seat",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.BigIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("game_id", models.UUIDField()),
                ("public", models.BooleanField()),
                ("status", models.TextField()),
                ("ended_at", models.DateTimeField()),
                ("kind", models.TextField()),
                ("account_id", models.UUIDField(null=True)),
                ("bot_level", models.TextField(null=True)),
                ("initials", models.TextField()),
                ("counted", models.BooleanField()),
                ("complete", models.BooleanField()),
                ("resigned", models.BooleanField()),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                ("won", models.BooleanField(null=True)),
                ("total", models.PositiveSmallIntegerField()),
                ("upper_subtotal", models.PositiveSmallIntegerField()),
                ("upper_bonus", models.PositiveSmallIntegerField()),
                ("five_of_a_kind_bonus", models.PositiveSmallIntegerField()),
                ("had_five_of_a_kind", models.BooleanField()),
                ("boxes", models.JSONField()),
                ("sums", models.TextField()),
                ("mu", models.FloatField(null=True)),
                ("sigma", models.FloatField(null=True)),
                ("rating", models.FloatField(null=True)),
                ("rating_change", models.FloatField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["account_id", "position"], name="scorecard_of_account")
                ],
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                ("period", models.TextField()),
                ("start", models.DateField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "ruleset",
                        "loaded_dice",
                        "period",
                        "start",
                        "account_id",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("account_id", models.UUIDField()),
                ("games", models.PositiveIntegerField(default=0)),
                ("rated_games", models.PositiveIntegerField(default=0)),
                ("points", models.PositiveBigIntegerField(default=0)),
                ("best_game_id", models.UUIDField(null=True)),
                ("best", models.FloatField(null=True)),
                ("average", models.FloatField(null=True)),
                ("wins", models.FloatField(null=True)),
                ("rating", models.FloatField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("best__isnull", False)),
                        fields=["ruleset", "loaded_dice", "period", "start", "best", "account_id"],
                        name="board_best",
                    ),
                    models.Index(
                        condition=models.Q(("average__isnull", False)),
                        fields=[
                            "ruleset",
                            "loaded_dice",
                            "period",
                            "start",
                            "average",
                            "account_id",
                        ],
                        name="board_average",
                    ),
                    models.Index(
                        condition=models.Q(("wins__isnull", False)),
                        fields=["ruleset", "loaded_dice", "period", "start", "wins", "account_id"],
                        name="board_wins",
                    ),
                    models.Index(
                        condition=models.Q(("rating__isnull", False)),
                        fields=[
                            "ruleset",
                            "loaded_dice",
                            "period",
                            "start",
                            "rating",
                            "account_id",
                        ],
                        name="board_rating",
                    ),
                ],
            },
        ),
    ]
