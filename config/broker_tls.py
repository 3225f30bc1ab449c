"""Verify a broker's TLS certificate. By default Kombu accepts any certificate, or any name."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode


def tls_settings(url: str) -> dict[str, Any]:
    """Return Celery's TLS settings for a URL. Redis and AMQP URLs take the same `ssl_` options."""
    scheme = url.partition(":")[0].lower()
    if scheme not in {"rediss", "amqps"}:
        return {}
    address, _, query = url.partition("?")
    others = dict(parse_qsl(query))
    options: dict[str, Any] = {key: others.pop(key) for key in list(others) if key[:4] == "ssl_"}
    checks_chain = options.get("ssl_cert_reqs", "").lower() not in {"none", "cert_none", "0"}
    checks_name = options.pop("ssl_check_hostname", "").lower() != "false" and checks_chain
    options["ssl_cert_reqs"] = ssl.CERT_REQUIRED if checks_chain else ssl.CERT_NONE
    if scheme == "rediss":
        options["ssl_check_hostname"] = checks_name
    else:
        options = {key.removeprefix("ssl_"): value for key, value in options.items()}
        if checks_name:
            options["server_hostname"] = None  # Kombu replaces None with the URL's host.
    # Options left in the URL would replace these, and CELERY_BROKER_URL outranks `broker_url`.
    bare = f"{address}?{urlencode(others)}" if others else address
    return {"broker_read_url": bare, "broker_write_url": bare, "broker_use_ssl": options}
