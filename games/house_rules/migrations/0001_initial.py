import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Build",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("next_try_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("error", models.TextField(blank=True)),
                ("digest", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                ("spreads", models.BooleanField()),
                ("requester", models.UUIDField()),
                ("costly", models.BooleanField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("digest", "loaded_dice", "spreads", "requester"),
                        name="one_build_each",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="SolverFile",
            fields=[
                ("digest", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                ("spreads", models.BooleanField()),
                ("name", models.TextField(primary_key=True, serialize=False)),
                ("size", models.PositiveBigIntegerField()),
                ("expected_score", models.FloatField()),
                ("used_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("digest", "loaded_dice", "spreads"), name="one_file"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Chunk",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "file",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("data", models.BinaryField()),
                (
                    "file",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chunks",
                        to="house_rules.solverfile",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HouseRuleset",
            fields=[
                ("id", models.TextField(primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=40)),
                ("description", models.TextField(blank=True)),
                ("labels", models.JSONField(blank=True, default=dict)),
                ("rules", models.JSONField()),
                ("digest", models.TextField(db_index=True)),
                ("listed", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "ruleset",
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", True)),
                        fields=["created_at"],
                        name="listed_rules",
                    )
                ],
            },
        ),
        migrations.RunSQL(
            [f"ALTER TABLE house_rules_{name} SET UNLOGGED" for name in ("chunk", "solverfile")],
            migrations.RunSQL.noop,
        ),
    ]
