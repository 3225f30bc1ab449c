from django.db import migrations

WATCH_GAMES_UNDER_WAY = """
    INSERT INTO config_job (queue, subject_id, data)
    SELECT 'turn reminders', id, '{}' FROM games_game
    WHERE status = 'active' AND (state ->> 'turn_seconds')::int >= 3600
"""


class Migration(migrations.Migration):
    dependencies = [("config", "0002_queues"), ("games", "0017_game_metadata")]

    operations = [
        migrations.RunSQL(
            WATCH_GAMES_UNDER_WAY, "DELETE FROM config_job WHERE queue = 'turn reminders'"
        )
    ]
