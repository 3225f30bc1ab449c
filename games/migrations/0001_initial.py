import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("ruleset", models.TextField()),
                ("loaded_dice", models.BooleanField()),
                ("visibility", models.TextField()),
                ("status", models.TextField()),
                ("version", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField()),
                ("last_event_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("rematch_of", models.UUIDField(null=True)),
                (
                    "player_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), size=None
                    ),
                ),
                (
                    "invited_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), size=None
                    ),
                ),
                ("open_seats", models.PositiveSmallIntegerField()),
                ("turn_account_id", models.UUIDField(null=True)),
                ("turn_bot_level", models.TextField(null=True)),
                ("state", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="GameKeys",
            fields=[
                ("game_id", models.UUIDField(primary_key=True, serialize=False)),
                ("secret", models.BinaryField()),
                ("share_code", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Outbox",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.UUIDField(unique=True)),
                ("ended_at", models.DateTimeField()),
                ("position", models.BigIntegerField(null=True, unique=True)),
                ("error", models.TextField(db_default="")),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.UUIDField()),
                ("seq", models.PositiveIntegerField()),
                ("type", models.TextField()),
                ("at", models.DateTimeField()),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("by", models.TextField()),
                ("data", models.JSONField()),
                ("data_version", models.PositiveSmallIntegerField()),
                ("key_hash", models.UUIDField(null=True)),
                ("request_hash", models.UUIDField(null=True)),
                ("last_seq", models.PositiveIntegerField(null=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game_id", "seq"), name="event_once_in_game"),
                    models.UniqueConstraint(
                        condition=models.Q(("key_hash__isnull", False)),
                        fields=("key_hash",),
                        name="key_used_once",
                    ),
                ],
            },
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="event",
            trigger=pgtrigger.compiler.Trigger(
                name="append_only",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;",
                    hash="5bb1ad65f33fc2ee7aad3ed5605674447f8f57b9",
                    level="STATEMENT",
                    operation="UPDATE OR DELETE OR TRUNCATE",
                    pgid="pgtrigger_append_only_32d9f",
                    table="games_event",
                    when="BEFORE",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["created_at", "id"], name="game_newest"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "created_at", "id"], name="game_newest_by_status"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=django.contrib.postgres.indexes.GinIndex(
                fastupdate=False, fields=["player_ids"], name="game_players"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["deadline"],
                name="game_deadline",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("turn_bot_level__isnull", False)),
                fields=["turn_bot_level"],
                name="game_bot_on_turn",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("rematch_of__isnull", False)),
                fields=("rematch_of",),
                name="one_rematch",
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="gamekeys",
            trigger=pgtrigger.compiler.Trigger(
                name="append_only",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;",
                    hash="38550b0fff7dc006c360af4e54532df7de6b8d77",
                    level="STATEMENT",
                    operation="UPDATE OR DELETE OR TRUNCATE",
                    pgid="pgtrigger_append_only_e0672",
                    table="games_gamekeys",
                    when="BEFORE",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="outbox",
            index=models.Index(
                condition=models.Q(("position", None)), fields=["id"], name="outbox_uncounted"
            ),
        ),
    ]
