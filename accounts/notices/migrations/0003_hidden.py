from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notices", "0002_notice_reason"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="hidden",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.TextField(
                choices=[
                    ("invited", "invited"),
                    ("declined", "declined"),
                    ("game_started", "game_started"),
                    ("your_turn", "your_turn"),
                    ("game_ended", "game_ended"),
                    ("friend_request", "friend_request"),
                    ("friend_accepted", "friend_accepted"),
                    ("contest_started", "contest_started"),
                    ("contest_ended", "contest_ended"),
                    ("opponent_left", "opponent_left"),
                ]
            ),
        ),
    ]
