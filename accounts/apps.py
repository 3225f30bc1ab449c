from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.privacy import reveal_to_caller
        from config.api.schema import answering

        answering.connect(reveal_to_caller)
        autodiscover_modules("personal_data")
