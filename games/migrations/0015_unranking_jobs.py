"""Turn the unrankings that the boards had yet to follow from flags into jobs."""

from django.db import migrations

QUEUE_DUE_UNRANKINGS = """
    INSERT INTO config_job (queue, subject_id, data)
    SELECT 'unrankings', subject_id, '{}' FROM games_exclusion WHERE is_due
"""


class Migration(migrations.Migration):
    dependencies = [("config", "0002_queues"), ("games", "0014_no_shows")]

    operations = [
        migrations.RunSQL(QUEUE_DUE_UNRANKINGS, migrations.RunSQL.noop),
        migrations.RemoveIndex(model_name="exclusion", name="exclusion_due"),
        migrations.RemoveField(model_name="exclusion", name="is_due"),
    ]
