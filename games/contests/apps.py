from django.apps import AppConfig


class ContestsConfig(AppConfig):
    name = "games.contests"

    def ready(self) -> None:
        from accounts import contact, news
        from config.metrics import DATABASE_READERS
        from config.signals import restored
        from games.contests import closing, counting, dailies, metrics, queries, removing, simulated
        from games.projections.queries.players import streaks_sought
        from games.services import access, exclusions
        from games.simulation import filling

        access.audience_sought.connect(queries.takes_part)
        contact.parted.connect(removing.follow_block)
        news.contest_names_sought.connect(queries.names_of)
        exclusions.counting_changed.connect(counting.follow_void)
        streaks_sought.connect(dailies.streaks)
        filling.share_left.connect(simulated.play_contests)
        restored.connect(closing.warn_of_reopened)
        DATABASE_READERS.append(metrics.read)
