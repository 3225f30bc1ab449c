"""Decide which URLs a webhook may have."""

import re
from fnmatch import fnmatchcase

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from config.formats import as_host_header, is_public_contact
from config.outgoing import addresses


def is_allowed_by_host(url: str) -> bool:
    """Check whether ROLLBOOK_WEBHOOK_ALLOW lists the URL's host, alone or with its port."""
    parts = addresses.parse(url)
    host = as_host_header(parts.raw_host or "")
    return any(
        fnmatchcase(name, entry) if entry.startswith("*.") else name == entry
        for name in (host, f"{host}:{parts.port}")
        for entry in settings.WEBHOOK_ALLOW
    )


def validate_url(url: str) -> None:
    """Refuse a URL that could never be posted to.

    No name is looked up here. What it resolves to is checked at each connection.
    """
    try:
        parts = addresses.parse(url)
        is_whole = parts.scheme in ("http", "https") and parts.raw_host and parts.port
    except ValueError:
        is_whole = False
    if not is_whole or re.search(r"[\s\\\x00-\x1f\x7f]", url):
        raise ValidationError(_("Send a whole URL, such as https://studio.example/rollbook."))
    if "@" in parts.raw_authority:
        raise ValidationError(_("Leave out the user and password. Each post is signed instead."))
    if not is_allowed_by_host(url) and not (parts.scheme == "https" and _may_be_public(url)):
        raise ValidationError(
            _("Send an https URL at a public address, or list its host in ROLLBOOK_WEBHOOK_ALLOW."),
            "address_refused",
        )


def _may_be_public(url: str) -> bool:
    host = (addresses.parse(url).raw_host or "").rstrip(".")
    try:
        return addresses.is_public(host)
    except ValueError:  # It is a name.
        return is_public_contact(f"https://{host}")
