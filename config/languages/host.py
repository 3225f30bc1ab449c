"""The host's own catalogues, in `ROLLBOOK_LOCALE_DIR`, which add languages and reword text.

Rollbook's own catalogues are shipped compiled. The host's are compiled in memory at each start, so
the folder can be read-only and a compiled file is never out of date.
"""

import logging
import os
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import to_locale, trans_real

from config.errors import StartupError
from config.languages.tags import fallbacks, is_well_formed

logger = logging.getLogger(__name__)

SHIPPED = Path(__file__).parents[1] / "locale"
SERVER, CLIENT = DOMAINS = ("django", "djangojs")


class Folder(NamedTuple):
    sound: dict[str, dict[str, GNUTranslations]]  # By language, and then by domain.
    faults: list[str]


def path_of(folder: Path, code: str, domain: str) -> Path:
    """Return where a .po file belongs in a folder of catalogues."""
    return folder / to_locale(code) / "LC_MESSAGES" / f"{domain}.po"


@cache
def read(folder: Path | None) -> Folder:
    """Check and compile the folder's catalogues."""
    found = Folder({}, [])
    if folder is None:
        return found
    # Importing Babel's catalogue tools would slow the start of every site that has no such folder.
    from config.languages.catalogues import BrokenCatalogue, compiled

    if not os.access(folder, os.R_OK | os.X_OK) or not folder.is_dir():
        return Folder({}, [f"{folder}: this is no folder, or it cannot be read."])
    for path in sorted([*folder.glob("[!.]*.po"), *folder.glob("[!.]*/**/[!.]*.po")]):
        language, *rest = path.relative_to(folder).parts
        code = fallbacks(language)[0]
        if rest[:-1] != ["LC_MESSAGES"] or path.stem not in DOMAINS or not is_well_formed(code):
            found.faults.append(f"{path}: name it like pt_BR/LC_MESSAGES/django.po or djangojs.po.")
            continue
        try:
            translations = GNUTranslations(BytesIO(compiled(path, code)))
            found.sound.setdefault(code, {})[path.stem] = translations
        except BrokenCatalogue as error:
            found.faults.append(str(error))
    return found


def require_sound(folder: Path | None) -> None:
    """Refuse to start a service if any catalogue is faulty."""
    if faults := read(folder).faults:
        raise StartupError("\n".join(["ROLLBOOK_LOCALE_DIR has faults:", *faults]))


def layers(folder: Path | None, code: str, domain: str) -> list[GNUTranslations]:
    """List the host's catalogues that serve a language. A later one overrides an earlier one."""
    by_code = (read(folder).sound.get(each, {}) for each in reversed(fallbacks(code)))
    return [domains[domain] for domains in by_code if domain in domains]


def install(folder: Path | None) -> None:
    """Lay the host's catalogues over those that Django finds.

    A faulty one is left out, so that an edit to a running site stops no backup, nor the restart of
    a process.
    """
    for fault in read(folder).faults:
        logger.warning("A catalogue is left out. %s", fault)
    for code in read(folder).sound:
        for layer in layers(folder, code, SERVER):
            trans_real.translation(code).merge(layer)
