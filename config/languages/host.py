"""The host's own catalogues, in `ROLLBOOK_LOCALE_DIR`, which add languages and reword text.

Rollbook's own catalogues are shipped compiled. The host's are compiled in memory at each start, so
the folder can be read-only and a compiled file is never out of date.
"""

from collections import defaultdict
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from django.utils.translation import to_locale, trans_real

from config.errors import StartupError
from config.languages.tags import WELL_FORMED, fallbacks

SERVER, CLIENT = DOMAINS = ("django", "djangojs")


def path_of(folder: Path, code: str, domain: str) -> Path:
    """Return where a .po file belongs in a folder of catalogues."""
    return folder / to_locale(code) / "LC_MESSAGES" / f"{domain}.po"


@cache
def read(folder: Path | None) -> dict[str, dict[str, GNUTranslations]]:
    """Return the folder's catalogues by language and domain. Refuse to start if one is faulty."""
    if folder is None:
        return {}
    # Importing Babel's catalogue tools would slow the start of every site that has no such folder.
    from config.languages.catalogues import BrokenCatalogue, compiled

    if not folder.is_dir():
        raise StartupError(f"ROLLBOOK_LOCALE_DIR is not a folder: {folder}.")
    found: dict[str, dict[str, GNUTranslations]] = defaultdict(dict)
    faults = []
    for path in sorted(folder.glob("[!.]*/**/*.po")) + sorted(folder.glob("[!.]*.po")):
        code = fallbacks(path.relative_to(folder).parts[0])[0]
        is_in_place = path.parent.name == "LC_MESSAGES" and path.parents[2] == folder
        if not (is_in_place and path.stem in DOMAINS and WELL_FORMED.fullmatch(code)):
            faults.append(f"{path}: name it like pt_BR/LC_MESSAGES/django.po, or djangojs.po.")
            continue
        try:
            found[code][path.stem] = GNUTranslations(BytesIO(compiled(path, code)))
        except BrokenCatalogue as error:
            faults.append(str(error))
    if faults:
        raise StartupError("\n".join(["ROLLBOOK_LOCALE_DIR has a faulty catalogue.", *faults]))
    return dict(found)


def layers(folder: Path | None, code: str, domain: str) -> list[GNUTranslations]:
    """List the host's catalogues that serve a language. A later one overrides an earlier one."""
    by_code = (read(folder).get(each, {}) for each in reversed(fallbacks(code)))
    return [domains[domain] for domains in by_code if domain in domains]


def install(folder: Path | None) -> None:
    """Lay the host's catalogues over those that Django finds."""
    for code in read(folder):
        for layer in layers(folder, code, SERVER):
            trans_real.translation(code).merge(layer)
