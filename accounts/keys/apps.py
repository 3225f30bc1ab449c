from django.apps import AppConfig


class KeysConfig(AppConfig):
    name = "accounts.keys"

    def ready(self) -> None:
        from accounts import authentication, external_ids
        from accounts.keys import external, services
        from config.signals import restored

        authentication.key_sought.connect(services.check)
        authentication.valid_keys_sought.connect(services.still_valid)
        external_ids.sought.connect(external.ids_of)
        restored.connect(services.warn_of_restored)
