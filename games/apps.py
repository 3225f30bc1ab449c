from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from config.metrics import DATABASE_REGISTRY
        from games.metrics import StoreCollector

        DATABASE_REGISTRY.register(StoreCollector())
