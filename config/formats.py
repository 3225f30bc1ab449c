"""The forms that a setting may take. Each error's text follows the setting's name."""

import ipaddress
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import SplitResult, urlsplit


def path(text: str) -> Path:
    try:
        return Path(text).expanduser().resolve()
    except (OSError, RuntimeError):  # the home of an unknown user, or a loop of links
        raise ValueError("must be a folder's path") from None


def switch(text: str) -> bool:
    if text.lower() not in {"on", "true", "yes", "1", "off", "false", "no", "0"}:
        raise ValueError("must be on or off")
    return text.lower() in {"on", "true", "yes", "1"}


def log_level(text: str) -> str:
    if text.upper() not in {"INFO", "WARNING", "ERROR"}:
        raise ValueError("must be info, warning or error")
    return text.upper()


def number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ValueError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


def secret(length: int) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if len(text) < length or len(set(text)) < 5:
            raise ValueError(f"must be at least {length} random characters")
        return text

    return parse


def url(*schemes: str) -> Callable[[str], str]:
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


def postgres_url(text: str) -> str:
    if not urlsplit(url("postgres", "postgresql")(text)).path.strip("/"):
        raise ValueError("must end with a database's name, like postgresql://user@host/rollbook")
    return text


def smtp_url(text: str) -> SplitResult:
    parts = urlsplit(url("smtp", "smtp+tls", "smtps")(text))
    if not parts.hostname:
        raise ValueError("must name a host, like smtps://user:password@mail.example.com")
    return parts


def origin(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#@\s]+/?", text, re.IGNORECASE):
        raise ValueError("must be a scheme and a host with no path, like https://dice.example.com")
    return url("http", "https")(text.lower().rstrip("/"))


def cors_origin(text: str) -> str:
    # Mobile shells have schemes of their own, such as capacitor://localhost.
    if not re.fullmatch(r"\*|[\w+.-]+://[^/?#@\s]+/?", text):
        raise ValueError("must be *, or origins like https://app.example.com separated by commas")
    return text.lower().rstrip("/")


def host_name(text: str) -> str:
    if not re.fullmatch(r"\*|[\w.-]+|\[[\da-fA-F:.]+\]", text):
        raise ValueError("must be names like dice.example.com, with no scheme or port")
    return text


def network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError("must be addresses or networks like 10.0.0.0/8, with commas") from None


def each(parse: Callable[[str], str]) -> Callable[[str], list[str]]:
    return lambda text: [parse(item) for item in text.replace(",", " ").split()]
