"""The environment variables that configure Rollbook, read and checked in one place."""

import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import platformdirs

from config.data_folder import DataFolder
from config.errors import StartupError


@dataclass(frozen=True, kw_only=True, repr=False)
class Environment:
    host: str
    port: int
    web_processes: int
    data: DataFolder
    tables_dir: Path
    build_tables: bool
    postgres_bin: Path | None
    database_url: str | None
    database_direct_url: str | None
    broker_url: str | None
    secret_key: str | None
    public_url: str | None
    allowed_hosts: list[str]
    cors_origins: list[str]
    trusted_proxies: list[str]
    smtp_url: SplitResult | None
    mail_from: str | None
    metrics_token: str | None
    rate_limits: bool
    max_streams: int
    log_level: str

    @property
    def https(self) -> bool:
        return (self.public_url or "").startswith("https:")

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

    data = DataFolder(read("ROLLBOOK_DATA_DIR", _path) or _default_data_dir())
    postgres_url = _url("postgres", "postgresql")
    env = Environment(
        host=read("ROLLBOOK_HOST", default="127.0.0.1"),
        port=read("ROLLBOOK_PORT", _number(1, 65535), 8000),
        web_processes=read("ROLLBOOK_WEB_PROCESSES", _number(1, 64), min(os.cpu_count() or 1, 2)),
        data=data,
        tables_dir=read("ROLLBOOK_TABLES_DIR", _path, data.path / "tables"),
        build_tables=read("ROLLBOOK_BUILD_TABLES", _switch, True),
        postgres_bin=read("ROLLBOOK_POSTGRES_BIN", _path),
        database_url=read("DATABASE_URL", postgres_url),
        database_direct_url=read("DATABASE_DIRECT_URL", postgres_url),
        broker_url=read("CELERY_BROKER_URL", _url("redis", "rediss", "amqp", "amqps")),
        secret_key=read("ROLLBOOK_SECRET_KEY", _secret(50)),
        public_url=read("ROLLBOOK_PUBLIC_URL", _origin),
        allowed_hosts=read("ROLLBOOK_ALLOWED_HOSTS", _each(str), []),
        cors_origins=read("ROLLBOOK_CORS_ORIGINS", _each(_cors_origin), []),
        trusted_proxies=read("ROLLBOOK_TRUSTED_PROXIES", _each(_network), []),
        smtp_url=read("ROLLBOOK_SMTP_URL", _smtp_url),
        mail_from=read("ROLLBOOK_MAIL_FROM"),
        metrics_token=read("ROLLBOOK_METRICS_TOKEN", _secret(16)),
        rate_limits=read("ROLLBOOK_RATE_LIMITS", _switch, True),
        max_streams=read("ROLLBOOK_MAX_STREAMS", _number(1, 1_000_000), 4000),
        log_level=read("ROLLBOOK_LOG_LEVEL", _log_level, "INFO"),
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
    if env.smtp_url and not env.mail_from:
        raise StartupError("ROLLBOOK_MAIL_FROM is missing: ROLLBOOK_SMTP_URL needs a sender.")


def _default_data_dir() -> Path:
    # Postgres will not run as root, and no other user can reach into root's home.
    return (
        Path("/var/lib/rollbook") if os.geteuid() == 0 else platformdirs.user_data_path("rollbook")
    )


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _switch(text: str) -> bool:
    if text.lower() not in {"on", "true", "yes", "1", "off", "false", "no", "0"}:
        raise ValueError("must be on or off")
    return text.lower() in {"on", "true", "yes", "1"}


def _log_level(text: str) -> str:
    if text.upper() not in {"INFO", "WARNING", "ERROR"}:
        raise ValueError("must be info, warning or error")
    return text.upper()


def _number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ValueError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


def _secret(length: int) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if len(text) < length or len(set(text)) < 5:
            raise ValueError(f"must be at least {length} random characters")
        return text

    return parse


def _url(*schemes: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        try:
            parts = urlsplit(text)
            valid = parts.scheme in schemes and parts.port != 0 and "://" in text
        except ValueError:
            valid = False
        if not valid:
            starts = " or ".join(f"{scheme}://" for scheme in schemes)
            raise ValueError(f"must be a well-formed URL that starts with {starts}")
        return text

    return parse


def _smtp_url(text: str) -> SplitResult:
    return urlsplit(_url("smtp", "smtp+tls", "smtps")(text))


def _origin(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#@\s]+/?", text, re.IGNORECASE):
        raise ValueError("must be a scheme and a host with no path, like https://dice.example.com")
    return text.lower().rstrip("/")


def _cors_origin(text: str) -> str:
    # Mobile shells have schemes of their own, such as capacitor://localhost.
    if not re.fullmatch(r"\*|[\w+.-]+://[^/?#@\s]+/?", text):
        raise ValueError("must be *, or origins like https://app.example.com separated by commas")
    return text.lower().rstrip("/")


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError("must be addresses or networks like 10.0.0.0/8, with commas") from None


def _each(parse: Callable[[str], str]) -> Callable[[str], list[str]]:
    return lambda text: [parse(item) for item in text.replace(",", " ").split()]
