from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from config.changes.numbering import numbered
        from games.clubs import merges, recounts, sanctions, simulated
        from games.clubs.brackets import refereeing
        from games.services import exclusions
        from games.simulation import filling

        numbered.connect(recounts.follow_changes)
        numbered.connect(merges.follow_changes)
        exclusions.counting_changed.connect(refereeing.follow_void)
        exclusions.ranking_changed.connect(sanctions.follow_ranking)
        filling.share_left.connect(simulated.play_in_a_club)
