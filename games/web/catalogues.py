"""The web client's catalogues, each served under a URL that changes whenever its text does."""

import json
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from django.core.signals import setting_changed
from django.dispatch import receiver

from config import languages
from config.languages.client import client_catalogue


class Catalogue(NamedTuple):
    digest: str
    content: bytes


@cache
def catalogues() -> dict[str, Catalogue]:
    """Return the catalogues by language. English has one only if the host has reworded it."""
    found = {}
    for code in languages.codes():
        if messages := client_catalogue(code):
            content = json.dumps(messages, ensure_ascii=False, sort_keys=True).encode()
            found[code] = Catalogue(sha256(content).hexdigest()[:12], content)
    return found


def language_list() -> dict[str, dict[str, str | None]]:
    """Return each language's own name and its catalogue's URL, for the page and service worker."""
    urls = {
        code: f"/static/catalogues/{catalogue.digest}/{code}.json"
        for code, catalogue in catalogues().items()
    }
    return {
        code: {"name": name, "catalogue": urls.get(code)}
        for code, name in languages.names().items()
    }


@receiver(setting_changed)
def _forget_catalogues(**_: object) -> None:
    catalogues.cache_clear()
