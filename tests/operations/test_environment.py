"""Settings: read as people write them, refused by name, and all in the manual."""

import json
import re
import runpy
from pathlib import Path

import pytest

from config.environment import read_environment
from config.errors import StartupError

DOCS = Path(__file__).parents[2] / "docs"
HTTPS = {"ROLLBOOK_PUBLIC_URL": "https://dice.example.com"}
DATABASE = "postgresql://rollbook:hunter2@db.example.com/rollbook"


def providers(**changes):
    return json.dumps({"Acme": {"issuer": "https://id.example/", "client_ids": ["app"], **changes}})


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
        ("DATABASE_URL", "postgresql://rollbook:hunter2@db.example.com/rollbook?colour=red"),
        ("ROLLBOOK_SITE_NAME", "Dice\nBcc: all@example.com"),
        ("ROLLBOOK_TERMS_URL", "javascript:alert(1)"),
        ("CELERY_BROKER_URL", "broker.example.com:6379"),
        ("ROLLBOOK_OIDC_PROVIDERS", "google"),
        ("ROLLBOOK_OIDC_PROVIDERS", "[]"),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(issuer="http://id.example.com")),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(issuer="http://127.0.0.1.example.com")),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(issuer="https://me:hunter2@id.example.com")),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(jwks_uri="http://id.example.com/keys")),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(jwks_uri=7)),
        ("ROLLBOOK_PUSH_CONTACT", "mailto:me@localhost"),
        ("ROLLBOOK_PUSH_CONTACT", "http://dice.example.com"),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(client_ids=[])),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(client_ids="app")),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(client_ids=[""])),
        ("ROLLBOOK_OIDC_PROVIDERS", providers(client_secret="hunter2")),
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
            "ROLLBOOK_OIDC_PROVIDERS": providers(),
            "DATABASE_URL": "",
        }
    )
    assert env.local_url == "http://[::1]:8080"
    assert env.rate_limits is False
    assert env.public_url == "http://dice.example.com"
    assert env.trusted_proxies == ["10.0.0.1/32", "10.1.0.0/16"]
    assert env.tables_dir == Path.cwd() / "my games/tables"
    assert env.database_url is None
    assert env.oidc_providers == {"acme": ("https://id.example", ("app",))}


@pytest.fixture
def configure(monkeypatch, settings):
    """Work out the settings for these variables, and put those of hosts and origins in force."""

    def configure(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        found = runpy.run_path(DOCS.parent / "config/settings.py")
        for name, value in found.items():
            if name.startswith(("CORS_", "ALLOWED_HOSTS")):
                setattr(settings, name, value)
        return found

    return configure


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:p%40ss@a.example:5432,b.example:6432/dice?sslmode=require",
        "host=a.example,b.example port=5432,6432 user=ann password=p@ss "
        "dbname=dice sslmode=require",
    ],
)
def test_a_database_is_named_in_any_way_that_libpq_reads(configure, url):
    database = configure(DATABASE_URL=url)["DATABASES"]["default"]
    parts = [database[part] for part in ("HOST", "PORT", "USER", "PASSWORD", "NAME")]
    assert parts == ["a.example,b.example", "5432,6432", "ann", "p@ss", "dice"]
    assert database["OPTIONS"]["sslmode"] == "require"


@pytest.mark.parametrize(
    ("written", "sent", "stranger"),
    [
        ("https://a.example:443", "https://a.example", "https://a.example:8443"),
        ("HTTP://A.example:80/", "http://a.example", "https://a.example"),
        ("https://*.b.example", "https://x.y.b.example", "https://x.b.example.evil.example"),
        ("https://*.b.example:443", "https://x.b.example", "https://evilb.example"),
        ("http://localhost:*", "http://localhost:5173", "http://localhost.evil.example"),
        ("https://straße.example", "https://xn--strae-oqa.example", "https://strasse.example"),
        ("http://[0:0::1]:3000", "http://[::1]:3000", "http://[::1]"),
        ("capacitor://localhost", "capacitor://localhost", "http://localhost"),
    ],
)
def test_an_origin_matches_what_a_browser_sends(configure, client, written, sent, stranger):
    def allowed(origin):
        answer = client.get("/api/v1/rulesets", headers={"Origin": origin, "Host": "localhost"})
        return answer.headers.get("Access-Control-Allow-Origin")

    configure(ROLLBOOK_CORS_ORIGINS=written)
    assert (allowed(sent), allowed(stranger)) == (sent, None)


@pytest.mark.parametrize(
    ("name", "written", "sent"),
    [
        ("ROLLBOOK_PUBLIC_URL", "http://Würfel.example", "xn--wrfel-kva.example"),
        ("ROLLBOOK_PUBLIC_URL", "http://[fd00::1]:8000", "[fd00::1]:8000"),
        ("ROLLBOOK_HOST", "fd00::1", "[fd00::1]:8000"),
        ("ROLLBOOK_ALLOWED_HOSTS", "würfel.example", "xn--wrfel-kva.example"),
        ("ROLLBOOK_ALLOWED_HOSTS", "dice.example.", "dice.example"),
        ("ROLLBOOK_ALLOWED_HOSTS", "*.dice.example", "www.dice.example"),
        ("ROLLBOOK_ALLOWED_HOSTS", ".dice.example", "www.dice.example"),
    ],
)
def test_a_host_matches_what_a_browser_sends(configure, client, name, written, sent):
    configure(**{name: written})
    assert client.get("/admin/login/", headers={"Host": sent}).status_code == 200
    assert client.get("/admin/login/", headers={"Host": "evil.example"}).status_code == 400


def test_the_public_url_is_the_origin_that_the_admins_forms_come_from(configure):
    found = configure(ROLLBOOK_PUBLIC_URL="http://dice.example:80")
    assert found["CSRF_TRUSTED_ORIGINS"] == ["http://dice.example"]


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
