"""Importing files whose headings and dates are in any of the site's languages."""

from collections import defaultdict
from datetime import date

import pytest
from babel.messages import Catalog
from django.conf import settings
from django.utils.translation import override

from config.languages import catalogues, host
from games.api.rulesets import describe
from games.rules import RULESETS
from games.rules.starting_points import STARTING_POINTS
from games.sheets.importing import columns, dates, headings, spreadsheet
from games.sheets.importing.grid import Row, key
from games.translating import translate
from tests.api_client import ok, refused
from tests.house_rules.steps import post_rules
from tests.languages import pseudo
from tests.sheets.steps import card
from tests.sheets.test_import import in_this_process, sheets, upload  # noqa: F401

# A host's Swedish, in which "C" is another box than in English.
SWEDISH = {
    "column headings": {
        "date": "speldag",
        "player": "spelare, vem",
        "game, game no, game nr, game number, game id": "omgång, löpnummer",
        "total, grand total, total score, score, points": "slutsumma, poäng",
        "five of a kind bonus, {box} bonus": "extra för {box}",
        "sum, subtotal, upper subtotal, upper total, lower total, rank": "delsumma",
        "full house": "hus, fullt hus",
    },
    "box": {"Ones": "Ettor", "Full house": "Kåk", "Chance": "Chans", "Five of a kind": "Femtal"},
    "short box": {"FH": "C", "C": "Ch"},
}
SHIPPED = [code for code, _ in settings.LANGUAGES]


@pytest.fixture
def swedish(tmp_path):
    catalogue = Catalog(locale="sv", fuzzy=False)
    for context, texts in SWEDISH.items():
        for english, text in texts.items():
            catalogue.add(english, text, context=context)
    catalogues.write(host.path_of(tmp_path, "sv", host.SERVER), catalogue)
    with pseudo.installed(tmp_path):
        yield


def layout(*header, ruleset=RULESETS["classic"]):
    """Give the box or field that each heading is read as, or None."""
    table = spreadsheet._table_under(Row(1, dict(enumerate(header))), "", headings.required())
    found = columns.find(table, ruleset, headings.vocabularies(ruleset))
    assert found.repeated == []
    names = {place: name for name, place in (*found.fields.items(), *found.boxes.items())}
    return [names.get(place) for place in range(len(header))]


def test_the_process_reads_a_file_in_another_language_than_the_request_s(ada, swedish):
    rows = [
        ["Speldag", "Spelare", "Omgång", "Ettor", "Delsumma", "Kåk", "Slutsumma"],
        ["2024-03-01", "Åsa", 1, 3, 3, 25, 28],
        ["2024-03-01", "Åsa", 2, 4, 4, "-", 4],
    ]
    answer = ok(upload(ada, rows), 201)
    assert (answer["sheets"], answer["ignored_columns"]) == (2, [])
    boxes = sorted(tuple(card(each)["boxes"].items()) for each in sheets(ada))
    assert boxes == [(("ones", 3), ("full_house", 25)), (("ones", 4), ("full_house", 0))]


@pytest.mark.parametrize(
    ("header", "read_as"),
    [
        ("speldag vem KAK", "date player full_house"),
        ("speldag vem Fullt_hus extra_för_femtal", "date player full_house five_of_a_kind_bonus"),
        ("speldag vem poäng slutsumma", "date player - total"),
        ("speldag vem C Ch Twos", "date player full_house chance twos"),
        ("date player C", "date player chance"),
        ("date player total Ettor Hus", "date player total ones full_house"),
        # A file in English is read as it would be if the site had no other language.
        ("date player 1 2 3 total", "date player - - - total"),
        ("date player total C löpnummer vem", "date player total chance - -"),
        ("date player total Ones Ettor", "date player total ones -"),
    ],
)
def test_a_table_is_read_in_the_language_that_knows_most_of_its_headings(swedish, header, read_as):
    assert [name or "-" for name in layout(*header.split())] == read_as.split()


def test_a_label_that_an_owner_typed_wins_over_a_translation(ada, swedish):
    rules = {"boxes": [{"id": "chance", "adds": "all"}, {"id": "pot_luck", "adds": "all"}]}
    ruleset = post_rules(ada, rules, labels={"pot_luck": {"label": "Hus"}, "ones": {"label": "A"}})
    rows = [["speldag", "vem", "Hus", "Chans", "Ettor"], ["2024-03-01", "Åsa", 20, 21, 2]]
    ok(upload(ada, rows, ruleset=ruleset["id"]), 201)
    assert card(sheets(ada)[0])["boxes"] == {"pot_luck": 20, "chance": 21, "ones": 2}


def test_a_file_s_faults_are_in_the_request_s_language(ada, tmp_path):
    with pseudo.installed(pseudo.write(tmp_path)):
        for rows in ([["when", "who"]], [["date", "player", "ones"], ["soon", "Ann", 9]]):
            response = upload(ada, rows, lang=pseudo.CODE)
            assert refused(response) == (400, "invalid")
            for error in response.json()["errors"]:
                assert error["detail"].startswith(pseudo.OPEN)
                assert not {"is", "has", "box"} & set(error["detail"].split())


@pytest.mark.parametrize(
    "text",
    [
        "1. März 2024",
        "Freitag, 1. März 2024",
        "1. Mrz. 2024",
        "1er mars 2024",
        "vendredi 1 mars 2024",
        "1 de marzo de 2024",
        "viernes, 1 de marzo de 2024",
        "1 mar. 2024",
    ],
)
def test_a_date_may_be_in_words(text):
    assert set(dates.readings(text)) == {date(2024, 3, 1)}


# The tests below check the catalogues that Rollbook ships.


def field_headings(code, ruleset):
    vocabulary = headings.vocabularies(ruleset)[1 + SHIPPED.index(code)]
    return {name: words[0] for name, words in vocabulary.fields.items() if words}


@pytest.mark.parametrize("code", SHIPPED)
@pytest.mark.parametrize("ruleset", [*RULESETS.values(), *STARTING_POINTS], ids=lambda r: r.id)
def test_every_label_that_a_card_shows_is_read_as_its_own_box(code, ruleset):
    with override(code):
        boxes = describe(ruleset).categories
    ids, fields = [box.id for box in boxes], field_headings(code, ruleset)
    for names in ([box.label for box in boxes], [box.short for box in boxes]):
        assert layout(*fields.values(), *names, ruleset=ruleset) == [*fields, *ids]
        assert layout("date", "player", *names, ruleset=ruleset)[2:] == ids
    assert max(len(box.short) for box in boxes) <= 3
    assert max(len(box.label) for box in boxes) <= 30


@pytest.mark.parametrize("code", SHIPPED)
@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_no_two_boxes_of_a_card_have_one_short_label(code, ruleset):
    with override(code):
        shorts = [key(translate(box.short)) for box in ruleset.texts.boxes.values()]
    assert len(set(shorts)) == len(shorts), shorts


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_no_heading_means_two_columns(ruleset):
    """A box's full name has one meaning in all languages, and any heading has one in its own."""
    vocabularies = headings.vocabularies(ruleset)
    long_names = [pair for each in vocabularies for pair in each.long_names.items()]
    for vocabulary in vocabularies:
        meanings = defaultdict(set)
        fields = [(word, name) for name, words in vocabulary.fields.items() for word in words]
        derived = [(word, "skipped") for word in vocabulary.derived]
        for word, name in (*long_names, *vocabulary.boxes.items(), *fields, *derived):
            meanings[word].add(name)
        assert {word: names for word, names in meanings.items() if len(names) > 1} == {}
