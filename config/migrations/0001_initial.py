from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="RateWindow",
            fields=[
                ("key", models.TextField(primary_key=True, serialize=False)),
                ("hits", models.PositiveIntegerField()),
                ("closes_at", models.DateTimeField()),
            ],
        ),
        # Counting then waits for no disk. A crash forgets the counts, which does no harm.
        migrations.RunSQL("ALTER TABLE config_ratewindow SET UNLOGGED", migrations.RunSQL.noop),
    ]
