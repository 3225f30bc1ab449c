from django.db import migrations


class Migration(migrations.Migration):
    """Rename the model only. Its table keeps the name that analysts and backups know."""

    dependencies = [("games", "0011_disclosures")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("standing", "games_standing"),
                migrations.RenameModel("Standing", "BoardEntry"),
            ]
        )
    ]
