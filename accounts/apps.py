from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.authentication import language_of_sender
        from accounts.privacy import reveal_to_caller
        from config.api.schema import answering
        from config.languages.middleware import account_language_sought

        answering.connect(reveal_to_caller)
        account_language_sought.connect(language_of_sender)
        autodiscover_modules("personal_data")
