"""Storage settings for the tables that change every second."""

from django.db import migrations

# Room on each page lets an update stay there, and touch no index.
ROOMY = "fillfactor = 70"
# By default a vacuum waits for a fifth of the table to die, however large that is.
PROMPT = "autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 2000"

SETTINGS = {
    "games_band": f"{ROOMY}, {PROMPT}",
    "games_career": ROOMY,
    "games_duereview": PROMPT,
    "games_outbox": PROMPT,
    "games_standing": f"fillfactor = 90, {PROMPT}",
    "games_tally": ROOMY,
}
NAMES = "fillfactor, autovacuum_vacuum_scale_factor, autovacuum_vacuum_threshold"


class Migration(migrations.Migration):
    dependencies = [("games", "0002_aggregates")]

    operations = [
        migrations.RunSQL(
            f"ALTER TABLE {table} SET ({settings})", f"ALTER TABLE {table} RESET ({NAMES})"
        )
        for table, settings in SETTINGS.items()
    ]
