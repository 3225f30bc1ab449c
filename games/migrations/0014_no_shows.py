from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_queues"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="scorecard",
            index=models.Index(
                condition=models.Q(("counted", False), ("kind", "account"), ("resigned", True)),
                fields=["account_id", "ended_at"],
                name="scorecard_left_uncounted",
            ),
        ),
    ]
