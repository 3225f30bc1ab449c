from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_game_metadata"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False)),
                fields=["ended_at", "id"],
                name="game_latest_ended",
            ),
        ),
    ]
