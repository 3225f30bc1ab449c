from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0018_latest_ended")]

    # Every move rewrites its game's row, of up to 2 KB. If the new row fits on the same page,
    # Postgres need not touch the table's indexes.
    operations = [
        migrations.RunSQL(
            "ALTER TABLE games_game SET (fillfactor = 70)",
            "ALTER TABLE games_game RESET (fillfactor)",
        )
    ]
