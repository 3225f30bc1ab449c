from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from config.languages import catalogues, host
from config.languages.tags import fallbacks, is_well_formed, known_locale

_HEADER = "# This site's own text. A message that is left empty keeps Rollbook's."


class Command(BaseCommand):
    help = (
        "Check the catalogues in ROLLBOOK_LOCALE_DIR. Given languages, first create their "
        "catalogues there, or add this release's new messages to them."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("languages", nargs="*", help="tags, such as it, pt-BR or en")

    def handle(self, *args: Any, languages: list[str], **options: Any) -> None:
        if not (folder := settings.LOCALE_DIR):
            raise CommandError("Set ROLLBOOK_LOCALE_DIR to the folder for your catalogues.")
        codes = [fallbacks(tag)[0] for tag in languages]
        if wrong := [code for code in codes if not is_well_formed(code)]:
            raise CommandError(f"{wrong[0]!r} is no language tag, such as it or pt-BR.")
        try:
            for code in codes:
                for domain in host.DOMAINS:
                    _update(host.path_of(folder, code, domain), code, domain)
        except (catalogues.BrokenCatalogue, OSError) as error:
            raise CommandError(error) from None
        host.read.cache_clear()
        if faults := host.read(folder).faults:
            raise CommandError("\n".join(faults))
        for path in sorted(folder.glob("*/LC_MESSAGES/django*.po")):
            self.stdout.write(f"{path}: {_progress(path)}")


def _template(domain: str) -> Catalog:
    return catalogues.read(host.SHIPPED / f"{domain}.pot")


def _update(path: Path, code: str, domain: str) -> None:
    if path.exists():
        old = catalogues.read(path, code)
    else:
        old = Catalog(known_locale(code), header_comment=_HEADER, project=settings.SITE_NAME)
    template = _template(domain)
    new = catalogues.updated(old, template)
    # Keep what Rollbook does not use: it may reword Django's own text, or be wanted again.
    for message in old:
        if message.id and any(catalogues.forms(message.string)):
            kept = new.get(message.id, message.context)
            if not (kept and kept.string == message.string):
                new.delete(message.id, message.context)
                new[message.id] = message
    catalogues.write(path, new)


def _progress(path: Path) -> str:
    template = _template(path.stem)
    own = [each for each in catalogues.read(path) if each.id and catalogues.is_translated(each)]
    used = sum(1 for each in own if template.get(each.id, each.context))
    unknown = f", and {len(own) - used} that this release does not have" if len(own) > used else ""
    return f"{used} of {len(template)} messages{unknown}"
