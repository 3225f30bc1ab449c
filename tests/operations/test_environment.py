"""Settings: read as people write them, refused by name, and all in the manual."""

import re
from pathlib import Path

import pytest

from config.environment import read_environment
from config.errors import StartupError

DOCS = Path(__file__).parents[2] / "docs"
HTTPS = {"ROLLBOOK_PUBLIC_URL": "https://dice.example.com"}
DATABASE = "postgresql://rollbook:hunter2@db.example.com/rollbook"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ROLLBOOK_PORT", "eighty"),
        ("ROLLBOOK_PORT", "65536"),
        ("ROLLBOOK_WEB_PROCESSES", "0"),
        ("ROLLBOOK_DATA_DIR", "~nobody-at-all/dice"),
        ("ROLLBOOK_RATE_LIMITS", "maybe"),
        ("ROLLBOOK_LOG_LEVEL", "loud"),
        ("ROLLBOOK_SECRET_KEY", "hunter2"),
        ("ROLLBOOK_METRICS_TOKEN", "a" * 40),
        ("ROLLBOOK_PUBLIC_URL", "dice.example.com"),
        ("ROLLBOOK_PUBLIC_URL", "https://dice.example.com/play"),
        ("ROLLBOOK_PUBLIC_URL", "https://[dice"),
        ("ROLLBOOK_ALLOWED_HOSTS", "https://dice.example.com"),
        ("ROLLBOOK_CORS_ORIGINS", "app.example.com"),
        ("ROLLBOOK_TRUSTED_PROXIES", "*"),
        ("ROLLBOOK_SMTP_URL", "smtps://"),
        ("DATABASE_URL", "mysql://rollbook:hunter2@db.example.com/rollbook"),
        ("DATABASE_URL", "postgresql://rollbook:hunter2@db.example.com"),
        ("DATABASE_URL", "postgresql://rollbook:hunter2/x@db.example.com/rollbook"),
        ("CELERY_BROKER_URL", "broker.example.com:6379"),
    ],
)
def test_a_wrong_value_is_refused_by_name_and_never_repeated(name, value):
    with pytest.raises(StartupError, match=f"^{name} must ") as refusal:
        read_environment({name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("missing", "variables"),
    [
        ("ROLLBOOK_TRUSTED_PROXIES", HTTPS),
        (
            "ROLLBOOK_SECRET_KEY",
            {**HTTPS, "ROLLBOOK_TRUSTED_PROXIES": "10.0.0.1", "DATABASE_URL": DATABASE},
        ),
        ("ROLLBOOK_MAIL_FROM", {"ROLLBOOK_SMTP_URL": "smtps://mail.example.com"}),
        ("DATABASE_URL", {"DATABASE_DIRECT_URL": DATABASE}),
    ],
)
def test_a_setting_that_another_needs_is_named(missing, variables):
    with pytest.raises(StartupError, match=f"^{missing} is missing"):
        read_environment(variables)


def test_values_are_read_as_people_write_them():
    env = read_environment(
        {
            "ROLLBOOK_HOST": "[::1]",
            "ROLLBOOK_PORT": " 8080\r",
            "ROLLBOOK_RATE_LIMITS": "False",
            "ROLLBOOK_PUBLIC_URL": "HTTP://Dice.Example.com/",
            "ROLLBOOK_TRUSTED_PROXIES": "10.0.0.1, 10.1.2.3/16",
            "ROLLBOOK_DATA_DIR": "my games",
            "DATABASE_URL": "",
        }
    )
    assert env.local_url == "http://[::1]:8080"
    assert env.rate_limits is False
    assert env.public_url == "http://dice.example.com"
    assert env.trusted_proxies == ["10.0.0.1/32", "10.1.0.0/16"]
    assert env.tables_dir == Path.cwd() / "my games/tables"
    assert env.database_url is None


def test_the_manual_lists_exactly_the_variables_that_are_read():
    read = set()

    class Noting(dict):
        def get(self, name, default):
            read.add(name)
            return default

    read_environment(Noting())
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (DOCS / "operations.md").read_text(), re.MULTILINE)
    assert set(listed) == read


def test_the_manual_states_each_rate_limit(settings):
    rows = re.findall(
        r"^\| `(\w+)` \| (\d+) \| (\d+) s \|", (DOCS / "operations.md").read_text(), re.M
    )
    assert {name: (int(most), int(seconds)) for name, most, seconds in rows} == settings.RATE_LIMITS
