"""Check that each installed feature has the other features that it depends on."""

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured


def require_dependencies() -> None:
    """Raise if a feature lacks one that its `AppConfig` lists in `needs`."""
    for feature in apps.get_app_configs():
        for needed in getattr(feature, "needs", ()):
            if not apps.is_installed(needed):
                raise ImproperlyConfigured(
                    f"The feature {feature.name} needs {needed}. "
                    "List both in FEATURES in config/settings.py, or neither."
                )
