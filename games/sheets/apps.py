from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "games.sheets"

    def ready(self) -> None:
        from accounts import contact
        from games.sheets import links

        contact.parted.connect(links.follow_block)
