"""Parsers for the values of environment variables.

Each raises ValueError with the end of a sentence, to which the caller prefixes the variable's name.
"""

import base64
import ipaddress
import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

import idna

_P256_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
_LOCAL_SUFFIXES = {
    "localhost",
    "localdomain",
    "local",
    "lan",
    "internal",
    "arpa",
    "invalid",
    "test",
}


class _ProviderPair(NamedTuple):
    issuer: str
    client_ids: tuple[str, ...]


class Provider(_ProviderPair):
    """An issuer of ID tokens, and the ids by which it knows the host's apps.

    It unpacks as a pair, as it has since its release, so `jwks_uri` is a plain attribute.
    """

    jwks_uri: str | None = None  # If it is given, OpenID Connect Discovery is skipped.


def path(text: str) -> Path:
    try:
        return Path(text).expanduser().resolve()
    except (OSError, RuntimeError):  # It names an unknown user's home, or its links form a loop.
        raise ValueError("must be a folder's path") from None


def switch(text: str) -> bool:
    if text.lower() not in {"on", "true", "yes", "1", "off", "false", "no", "0"}:
        raise ValueError("must be on or off")
    return text.lower() in {"on", "true", "yes", "1"}


def log_level(text: str) -> str:
    if text.upper() not in {"INFO", "WARNING", "ERROR"}:
        raise ValueError("must be info, warning or error")
    return text.upper()


def one_of(*words: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() not in words:
            raise ValueError(f"must be {' or '.join(words)}")
        return text.lower()

    return parse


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


def webhook_secret(text: str) -> str:
    if not (text.startswith("whsec_") and len(_from_base64(text.removeprefix("whsec_"))) >= 24):
        raise ValueError("must be whsec_ and then at least 24 random bytes in base64")
    return text


def webhook_host(text: str) -> str:
    with suppress(ValueError):
        return f"[{ipaddress.IPv6Address(text)}]"
    match = re.fullmatch(r"((?:\*\.)?[\w.-]+|\[[\da-fA-F:.]+\])(:[0-9]{1,5})?", text)
    if not match:
        raise ValueError("must be hosts like localhost, 10.0.0.5:8080 or *.lan, with no scheme")
    return as_host_header(match[1]) + (match[2] or "")


def vapid_key(text: str) -> bytes:
    key = _from_base64(text.replace("-", "+").replace("_", "/"))
    if len(key) != 32 or not 0 < int.from_bytes(key) < _P256_ORDER:
        raise ValueError("must be a private P-256 key: 32 bytes in base64url")
    return key


def _from_base64(text: str) -> bytes:
    with suppress(ValueError):
        return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    return b""


def push_host(text: str) -> str:
    if not re.fullmatch(r"(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", text.lower()):
        raise ValueError("must be names like push.example.com or *.example.com, with no scheme")
    return text.lower().removesuffix(":443")


def push_contact(text: str) -> str:
    contact = text if ":" in text else f"mailto:{text}"
    if not is_public_contact(contact):
        raise ValueError("must be an email address or an https:// URL, at a public domain")
    return contact


def is_public_contact(text: str) -> bool:
    """Return whether this is a mailto: or https: address at a domain that could be public."""
    match = re.fullmatch(
        r"(?:mailto:[^@\s]+@|https://)(?:[\w-]+\.)+([a-z][\w-]*)(?:[:/]\S*)?", text.lower()
    )
    return match is not None and match[1] not in _LOCAL_SUFFIXES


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
    """Accept anything that libpq reads: a URL with one host or several, or `name=value` pairs."""
    import psycopg.conninfo  # It is large, and a supervisor needs it only for this setting.

    try:
        parts = psycopg.conninfo.conninfo_to_dict(text)
    except (psycopg.ProgrammingError, UnicodeError):  # Its message would quote the password.
        parts = {}
    # A password with a bare slash in it is read as a port.
    if not parts or not re.fullmatch(r"[\d,]*", str(parts.get("port", ""))):
        raise ValueError("must be a URL that PostgreSQL can read, like postgresql://user@host/name")
    if not (parts.get("dbname") or parts.get("service")):
        raise ValueError("must end with a database's name, like postgresql://user@host/rollbook")
    return text


def site_name(text: str) -> str:
    if len(text) > 60 or len(text.splitlines()) > 1:
        raise ValueError("must be one line of at most 60 characters")
    return text


def word(text: str) -> str:
    if not any(map(str.isalnum, text)) or "*" in text.strip("*"):
        raise ValueError("must be words like rude or *rude*, separated by commas or spaces")
    return text


def page_url(text: str) -> str:
    if not urlsplit(url("https", "http")(text)).hostname:
        raise ValueError("must name a host, like https://example.com/terms")
    return text


def oidc_providers(text: str) -> dict[str, Provider]:
    try:
        entries = json.loads(text).items()
    except (ValueError, AttributeError):
        example = '{"google": {"issuer": "https://accounts.google.com", "client_ids": ["ID"]}}'
        raise ValueError(f"must be JSON like {example}") from None
    providers = {name.strip().lower(): _provider(name, entry) for name, entry in entries}
    if len(providers) < len(entries) or not all(0 < len(name) <= 64 for name in providers):
        raise ValueError("must give each provider a name of its own, of up to 64 characters")
    return providers


def _provider(name: str, entry: object) -> Provider:
    match entry:
        case {"issuer": str(issuer), "client_ids": [_, *_] as ids, **rest} if set(rest) <= {
            "jwks_uri"
        }:
            if not all(isinstance(each, str) and each.strip() for each in ids):
                raise ValueError(f"must give {name} client_ids that are strings, and not empty")
            if not is_secure_url(issuer := issuer.strip()) or re.search("[?#@]", issuer):
                raise ValueError(f"must give {name} an issuer that is https, or http on loopback")
            provider = Provider(issuer.rstrip("/"), tuple(str(each).strip() for each in ids))
            provider.jwks_uri = _jwks_uri(name, rest.get("jwks_uri"))
            return provider
    raise ValueError(
        f"must give {name} an issuer, a list of client_ids, perhaps a jwks_uri, and nothing else"
    )


def _jwks_uri(name: str, value: object) -> str | None:
    if value is None:
        return None
    if not (isinstance(value, str) and is_secure_url(value.strip())):
        raise ValueError(f"must give {name} a jwks_uri that is https, or http on loopback")
    return value.strip()


def is_secure_url(text: str) -> bool:
    """Return whether the URL is https or on loopback, so that its answer cannot be forged."""
    with suppress(ValueError):
        parts = urlsplit(page_url(text))
        host = parts.hostname or ""
        return (
            parts.scheme == "https" or host == "localhost" or ipaddress.ip_address(host).is_loopback
        )
    return False


def smtp_url(text: str) -> SplitResult:
    parts = urlsplit(url("smtp", "smtp+tls", "smtps")(text))
    if not parts.hostname:
        raise ValueError("must name a host, like smtps://user:password@mail.example.com")
    return parts


def origin(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#@\s]+/?", text, re.IGNORECASE):
        raise ValueError("must be a scheme and a host with no path, like https://dice.example.com")
    return _as_browsers_send(url("http", "https")(text))


def cors_origin(text: str) -> str:
    # Mobile shells have schemes of their own, such as capacitor://localhost.
    if not re.fullmatch(r"\*|[\w+.-]+://[^/?#@\s]+/?", text):
        raise ValueError("must be *, or origins like https://app.example.com separated by commas")
    return text if text == "*" else _as_browsers_send(text)


def host_name(text: str) -> str:
    if not re.fullmatch(r"\*|(\*\.)?[\w.-]+|\[[\da-fA-F:.]+\]", text):
        raise ValueError("must be names like dice.example.com, with no scheme or port")
    return as_host_header(text.replace("*.", "."))  # To Django, a leading dot allows subdomains.


def as_host_header(host: str) -> str:
    """Normalize a name or an address to the spelling that ALLOWED_HOSTS needs."""
    with suppress(ValueError):
        return f"[{ipaddress.IPv6Address(host.strip('[]'))}]"
    return ".".join(map(_ascii_label, host.lower().rstrip(".").split(".")))


def _ascii_label(label: str) -> str:
    with suppress(idna.IDNAError):
        return idna.encode(label, uts46=True).decode()
    return label  # IDNA refuses a wildcard, or a name with an underscore.


def _as_browsers_send(origin: str) -> str:
    scheme, _, address = origin.lower().rstrip("/").partition("://")
    host, port = re.split(r"(?::0*([\d*]*))?$", address, maxsplit=1)[:2]
    implied = not port or (scheme, port) in {("http", "80"), ("https", "443")}
    return f"{scheme}://{as_host_header(host)}" + ("" if implied else f":{port}")


def network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError("must be addresses or networks like 10.0.0.0/8, with commas") from None


def seen_over_ipv6(ipv4_network: str) -> str:
    """Return an IPv4 network in the IPv4-mapped form that a dual-stack socket reports."""
    address, _, bits = ipv4_network.partition("/")
    return f"::ffff:{address}/{96 + int(bits)}"


def each(parse: Callable[[str], str]) -> Callable[[str], list[str]]:
    return lambda text: [parse(item) for item in text.replace(",", " ").split()]
