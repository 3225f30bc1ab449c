"""The environment variables that configure Rollbook, read and checked in one place."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult

import platformdirs

from config import formats, rate_limits
from config.data_folder import DataFolder
from config.errors import StartupError

PUSH_HOSTS = (
    "fcm.googleapis.com",  # Chrome
    "jmt17.google.com",  # Chrome Beta, Dev and Canary, and Chromium
    "*.push.services.mozilla.com",  # Firefox
    "*.push.apple.com",  # Safari
    "*.notify.windows.com",  # Edge
)


@dataclass(frozen=True, kw_only=True, repr=False)
class Environment:
    host: str
    port: int
    web_processes: int
    data: DataFolder
    tables_dir: Path
    build_tables: bool
    house_tables_mb: int = 1000
    postgres_bin: Path | None
    database_url: str | None
    database_direct_url: str | None
    database_replica_url: str | None = None
    broker_url: str | None
    secret_key: str | None
    site_name: str = "Rollbook"
    terms_url: str | None = None
    refused_words: Sequence[str] = ()
    public_url: str | None
    allowed_hosts: list[str]
    cors_origins: list[str]
    trusted_proxies: list[str]
    smtp_url: SplitResult | None
    mail_from: str | None
    oidc_providers: Mapping[str, formats.Provider] = field(default_factory=dict)
    webhook_url: str | None = None
    webhook_secret: str | None = None
    vapid_key: bytes | None = None
    push_hosts: Sequence[str] = PUSH_HOSTS
    metrics_token: str | None
    rate_limits: bool
    max_streams: int
    log_level: str
    push_contact: str | None = None
    webhook_allow: Sequence[str] = ()
    exports: str = "open"
    locale_dir: Path | None = None
    sign_up: str = "open"
    second_factor: str = "optional"
    prune_guests_days: int = 0
    changed_rate_limits: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def main_url(self) -> str:
        return self.database_url or self.data.database_url

    @property
    def direct_url(self) -> str:
        """Return the database's URL that bypasses any connection pooler."""
        return self.database_direct_url or self.main_url

    @property
    def connections(self) -> int:
        """Return the most connections that this host's web processes, worker and beat open."""
        return 9 * self.web_processes + 22

    @property
    def https(self) -> bool:
        return (self.public_url or "").startswith("https:")

    @property
    def vapid_subject(self) -> str:
        """Return the contact that pushes carry. Apple refuses every push with a local one."""
        candidates = [self.push_contact, self.public_url]
        candidates.append(f"mailto:{parseaddr(self.mail_from or '')[1]}")
        usable = (each for each in candidates if each and formats.is_public_contact(each))
        return next(usable, "mailto:rollbook@example.com")

    @property
    def listens_everywhere(self) -> bool:
        return self.host in {"0.0.0.0", "::"}

    @property
    def local_url(self) -> str:
        host = "localhost" if self.listens_everywhere else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def read_environment(variables: Mapping[str, str] = os.environ) -> Environment:
    def read(name: str, parse: Callable[[str], Any] = str, default: Any = None) -> Any:
        text = variables.get(name, "").strip()
        try:
            return parse(text) if text else default
        except ValueError as error:
            # The value is left out: it may hold a password.
            raise StartupError(f"{name} {error}.") from None

    data = DataFolder(read("ROLLBOOK_DATA_DIR", formats.path) or _default_data_dir())
    host = read("ROLLBOOK_HOST", lambda text: text.strip("[]"), "127.0.0.1")
    proxies = read("ROLLBOOK_TRUSTED_PROXIES", formats.each(formats.network), [])
    if host == "::":
        proxies += [formats.seen_over_ipv6(each) for each in proxies if ":" not in each]
    limits = read("ROLLBOOK_RATE_LIMITS", rate_limits.parse, {})
    env = Environment(
        host=host,
        port=read("ROLLBOOK_PORT", formats.number(1, 65535), 8000),
        web_processes=read(
            "ROLLBOOK_WEB_PROCESSES", formats.number(1, 64), min(os.cpu_count() or 1, 2)
        ),
        data=data,
        tables_dir=read("ROLLBOOK_TABLES_DIR", formats.path, data.path / "tables"),
        build_tables=read("ROLLBOOK_BUILD_TABLES", formats.switch, True),
        house_tables_mb=read(
            "ROLLBOOK_HOUSE_TABLES_MB", formats.number(1, 1_000_000), Environment.house_tables_mb
        ),
        postgres_bin=read("ROLLBOOK_POSTGRES_BIN", formats.path),
        database_url=read("DATABASE_URL", formats.postgres_url),
        database_direct_url=read("DATABASE_DIRECT_URL", formats.postgres_url),
        database_replica_url=read("DATABASE_REPLICA_URL", formats.postgres_url),
        broker_url=read("CELERY_BROKER_URL", formats.url("redis", "rediss", "amqp", "amqps")),
        secret_key=read("ROLLBOOK_SECRET_KEY", formats.secret(50)),
        site_name=read("ROLLBOOK_SITE_NAME", formats.site_name, Environment.site_name),
        locale_dir=read("ROLLBOOK_LOCALE_DIR", formats.path),
        terms_url=read("ROLLBOOK_TERMS_URL", formats.page_url),
        refused_words=read("ROLLBOOK_REFUSED_WORDS", formats.each(formats.word), []),
        public_url=read("ROLLBOOK_PUBLIC_URL", formats.origin),
        allowed_hosts=read("ROLLBOOK_ALLOWED_HOSTS", formats.each(formats.host_name), []),
        cors_origins=read("ROLLBOOK_CORS_ORIGINS", formats.each(formats.cors_origin), []),
        trusted_proxies=proxies,
        smtp_url=read("ROLLBOOK_SMTP_URL", formats.smtp_url),
        mail_from=read("ROLLBOOK_MAIL_FROM"),
        oidc_providers=read("ROLLBOOK_OIDC_PROVIDERS", formats.oidc_providers, {}),
        webhook_url=read("ROLLBOOK_WEBHOOK_URL", formats.page_url),
        webhook_secret=read("ROLLBOOK_WEBHOOK_SECRET", formats.webhook_secret),
        webhook_allow=read("ROLLBOOK_WEBHOOK_ALLOW", formats.each(formats.webhook_host), []),
        vapid_key=read("ROLLBOOK_VAPID_KEY", formats.vapid_key),
        push_hosts=read("ROLLBOOK_PUSH_HOSTS", formats.each(formats.push_host), PUSH_HOSTS),
        push_contact=read("ROLLBOOK_PUSH_CONTACT", formats.push_contact),
        metrics_token=read("ROLLBOOK_METRICS_TOKEN", formats.secret(16)),
        rate_limits=limits is not None,
        changed_rate_limits=limits or {},
        sign_up=read("ROLLBOOK_SIGN_UP", formats.one_of("open", "closed"), "open"),
        second_factor=read(
            "ROLLBOOK_SECOND_FACTOR", formats.one_of("optional", "required"), "optional"
        ),
        prune_guests_days=read("ROLLBOOK_PRUNE_GUESTS_DAYS", formats.number(0, 36_500), 0),
        exports=read("ROLLBOOK_EXPORTS", formats.one_of("open", "restricted"), "open"),
        max_streams=read("ROLLBOOK_MAX_STREAMS", formats.number(1, 1_000_000), 4000),
        log_level=read("ROLLBOOK_LOG_LEVEL", formats.log_level, "INFO"),
    )
    _check_together(env)
    return env


def _check_together(env: Environment) -> None:
    if env.https and not env.trusted_proxies:
        raise StartupError(
            "ROLLBOOK_TRUSTED_PROXIES is missing: with an https ROLLBOOK_PUBLIC_URL, "
            "set it to the address of the proxy that ends TLS."
        )
    if env.https and env.database_url and not env.secret_key:
        raise StartupError(
            "ROLLBOOK_SECRET_KEY is missing: give every host the same 50 or more random characters."
        )
    if env.database_direct_url and not env.database_url:
        raise StartupError("DATABASE_URL is missing: DATABASE_DIRECT_URL only adds to it.")
    if env.webhook_url and not env.webhook_secret:
        raise StartupError("ROLLBOOK_WEBHOOK_SECRET is missing: ROLLBOOK_WEBHOOK_URL needs one.")
    if env.webhook_secret and not env.webhook_url:
        raise StartupError("ROLLBOOK_WEBHOOK_URL is missing: ROLLBOOK_WEBHOOK_SECRET needs one.")
    if env.smtp_url and not env.mail_from:
        raise StartupError("ROLLBOOK_MAIL_FROM is missing: ROLLBOOK_SMTP_URL needs a sender.")


def _default_data_dir() -> Path:
    if os.geteuid() == 0:  # Postgres then runs as another user, who cannot enter root's home.
        return Path("/var/lib/rollbook")
    return platformdirs.user_data_path("rollbook").resolve()
