from django.apps import AppConfig
from django.conf import settings
from django.core.signals import request_started
from django.urls import register_converter

from config.api.converters import AnyCaseUUID
from config.features import require_dependencies
from config.languages import host
from config.sql import drop_dead_connection


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from config.metrics import DATABASE_READERS
        from config.queues import metrics

        require_dependencies()
        host.install(settings.LOCALE_DIR)
        DATABASE_READERS.append(metrics.read)
        request_started.connect(drop_dead_connection)
        register_converter(AnyCaseUUID, "id")
