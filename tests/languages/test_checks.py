"""The checks of a catalogue fail when they should."""

import pytest
from babel.messages import Catalog

from config.languages import host
from config.languages.checking import faults
from tests.languages import pseudo, updating

GAMES = ("A game by {name}", "{count} games by {name}")


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        (["{name} won."], ["{nam} gewann."], "it has {nam}"),
        (["{name} won."], ["Gewonnen."], "it lacks {name}"),
        (["{name} won."], ["{name} gewann {."], "it has {"),
        (["{name} won."], ["{{name}} gewann."], "it has {{"),
        (["{name} won."], ["{name.__class__}"], "it has {name.__class__}"),
        (["{name} won."], ["{name:d}"], "it has {name:d}"),
        (["At least %d."], ["Mindestens %s."], "it has %s"),
        (["At least %d."], ["Mindestens %d, ja %d."], "its placeholders with no name"),
        (["%s has %d."], ["%d hat %s."], "its placeholders with no name"),
        (["Send an address."], ["Zu 100% falsch."], "it has %"),
        (["<a>Sign in</a>"], ["Anmelden"], "it lacks </a> and <a>"),
        (["<a>Sign in</a>"], ["</a>Anmelden<a>"], "its tags are out of order"),
        (["A subject"], ["Betreff\nBcc: all@example.com"], "it has a line break"),
        (GAMES, ["Ein Spiel von {name}", ""], "a plural form is empty"),
        (GAMES, ["Ein Spiel", "{count} Spiele von {name}"], "it lacks {name}"),
        (GAMES, ["{count} partie de {name}", "{count} parties de {name}"], None),
        (["{rows:,} rows, 5% <b>new</b>"], ["<b>Neu</b>: 5 % von {rows}"], None),
    ],
)
def test_a_translation_must_fit_its_english(english, translated, fault):
    found = list(faults(english, translated))
    assert [each[: len(fault or "")] for each in found] == ([fault] if fault else [])


def template(*ids):
    catalogue = Catalog()
    for each in ids:
        catalogue.add(each, locations=[("games/api.py", None)])
    return catalogue


@pytest.fixture
def german(tmp_path):
    """A whole German catalogue of one message."""
    updating.update(tmp_path, "de", "django", template("{name} won."))
    path = host.path_of(tmp_path, "de", "django")
    head, _, _ = path.read_text().rpartition('msgstr ""')
    path.write_text(f'{head}msgstr "{{name}} gewann."\n')
    updating.update(tmp_path, "de", "django", template("{name} won."))
    assert updating.faults(tmp_path, "de", "django", template("{name} won.")) == []
    return path


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"{name} gewann."', '""', "untranslated"),
        ("#, python", "#, fuzzy, python", "fuzzy"),
        ("{name} gewann", "{nom} gewann", "it has {nom}"),
        ("gewann", "siegte", "the .mo file is behind"),
        ("(n != 1)", "(n > 1)", "Plural-Forms should be"),
        ("{name} won.", "{name} lost.", "stale"),
        ("{name} won.", "{name} lost.", "missing"),
    ],
)
def test_a_shipped_catalogues_fault_is_found(tmp_path, german, old, new, fault):
    german.write_text(german.read_text().replace(old, new))
    assert fault in "".join(updating.faults(tmp_path, "de", "django", template("{name} won.")))


def test_an_update_changes_only_what_the_source_changed(tmp_path, german):
    before = german.read_text()
    updating.update(tmp_path, "de", "django", template("{name} won.", GAMES))
    assert german.read_text().startswith(before)
    assert 'msgstr[1] ""' in german.read_text()
    updating.update(tmp_path, "de", "django", template("{name} won."))
    assert german.read_text() == before


def test_the_pseudo_language_is_longer_and_keeps_placeholders():
    assert len(pseudo.translate("Keep these dice, and roll all the others again.")) == 66  # of 47
    assert pseudo.translate("<a>Go</a>, {name}") == "⟦<a>Ĝö</a>, {name}⟧"
