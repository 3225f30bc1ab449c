"""`make messages`: bring the shipped catalogues up to date with the source, and compile them."""

import sys
from datetime import UTC, datetime
from gettext import GNUTranslations
from io import BytesIO

from babel.messages import Catalog
from babel.messages.plurals import get_plural

from config.languages import catalogues, host
from config.languages.catalogues import BrokenCatalogue, forms, is_translated
from tests.languages.extracting import Unextractable, messages

NOTICE = """\
# Rollbook's text in another language.
#
# These translations were made by a language model, and no native speaker has reviewed them.
# To correct one, edit its msgstr and run `make messages`. A host can also correct it with a
# catalogue of their own, and no fork. See docs/languages.md.
#"""
TEMPLATE_NOTICE = "# Rollbook's text. `make messages` writes this file: see docs/languages.md.\n#"


def shipped_codes(folder=host.SHIPPED):
    """To add a language, make its folder."""
    return sorted(path.name for path in folder.iterdir() if path.is_dir())


def update(folder, code, domain, template):
    path = host.path_of(folder, code, domain)
    old = catalogues.read(path, code) if path.exists() else _new(code, NOTICE)
    catalogues.write(path, catalogues.updated(old, template))
    path.with_suffix(".mo").write_bytes(catalogues.compiled(path, code))


def update_template(folder, domain, template):
    path = folder / f"{domain}.pot"
    old = catalogues.read(path) if path.exists() else _new(None, TEMPLATE_NOTICE)
    catalogues.write(path, catalogues.updated(old, template))


def _new(code, notice):
    return Catalog(
        code,
        header_comment=notice,
        project="Rollbook",
        msgid_bugs_address="none",
        revision_date=datetime.now(UTC),
        last_translator="A language model" if code else "none",
        language_team="none",
    )


def keys(catalogue):
    return {(each.context, *forms(each.id)) for each in catalogue if each.id}


def faults(folder, code, domain, template):
    """List what keeps a shipped catalogue from being whole, sound and compiled."""
    path = host.path_of(folder, code, domain)
    try:
        catalogue, fresh = catalogues.read(path, code), catalogues.compiled(path, code)
    except BrokenCatalogue as error:
        return str(error).split("\n")
    found = [f"missing: {key}" for key in keys(template) - keys(catalogue)]
    found += [f"stale: {key}" for key in keys(catalogue) - keys(template)]
    for message in catalogue:
        if message.id and not is_translated(message):
            found.append(f"{'fuzzy' if message.fuzzy else 'untranslated'}: {message.id!r}")
    if catalogue.plural_forms != get_plural(code).plural_forms:
        found.append(f"Plural-Forms should be {get_plural(code).plural_forms}")
    if _texts(path.with_suffix(".mo").read_bytes()) != _texts(fresh):
        found.append("the .mo file is behind the .po file")
    return sorted(found)


def _texts(compiled):
    return {key: text for key, text in GNUTranslations(BytesIO(compiled))._catalog.items() if key}


def main(codes):
    for domain in host.DOMAINS:
        template = messages(domain)
        update_template(host.SHIPPED, domain, template)
        for code in codes or shipped_codes():
            update(host.SHIPPED, code, domain, template)
            path = host.path_of(host.SHIPPED, code, domain)
            left = sum(1 for each in catalogues.read(path) if each.id and not is_translated(each))
            print(f"{code} {domain}: {left} of {len(template)} messages are left to translate")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (BrokenCatalogue, Unextractable) as error:
        sys.exit(str(error))
