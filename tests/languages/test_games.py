"""The text of rules, refusals, the coach, phrases, contests and sheets, in the pseudo-language."""

import re
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import UUID

import msgspec
import pytest
import time_machine
from asgiref.sync import async_to_sync, sync_to_async
from django.utils.translation import override

from accounts.mail import send_due
from accounts.models import Account, Mail
from games.api.rulesets import describe
from games.contests.models import Contest
from games.engine.refusals import Refusal
from games.phrases.feed import Feed as PhrasesFeed
from games.projections import catalog
from games.rules import RULESETS
from games.rules.parsing import InvalidRules, parse_rules
from games.sheets.access import Visitor
from games.sheets.api.feed import Feed as SheetFeed
from games.sheets.models import Player as SheetPlayer
from games.translating import translate
from tests.api_client import Api, frames, invalid_fields, ok
from tests.coaching.games import played
from tests.contests.steps import terms
from tests.house_rules.steps import post_rules
from tests.languages import pseudo
from tests.languages.pseudo import CODE
from tests.phrases.steps import say
from tests.sheets import steps as sheets
from tests.solver.fixtures import solved

pytestmark = pytest.mark.usefixtures("in_pseudo")

TEXT_FIELDS = {"name", "description", "label", "short", "joker", "advice", "text", "detail"}
USUAL_BOXES = {
    "joker": "forced",
    "colors": ["red", "red", "red", "blue", "blue", "blue"],
    "five_of_a_kind_bonus": {"points": 100, "after": "first"},
    "boxes": [
        {"id": "one_pair", "needs": [{"sets": [2], "one_color": True}], "adds": "matched"},
        {"id": "flush", "needs": [{"one_color": True}, {"faces": [1, 2]}], "points": 1},
        {
            "id": "full_house",
            "needs": [{"sum_at_least": 9, "sum_at_most": 20}],
            "takes_joker": True,
        },
        {"id": "small_straight", "needs": [{"run": 3}], "points": 5, "adds": "matched"},
        {"id": "five_of_a_kind", "needs": [{"sets": [5]}], "points": 50, "adds": "all"},
        {"id": "chance", "adds": "all"},
    ],
}


def split(answer):
    """Give an answer's texts for people, and the answer without them."""
    texts = []

    def without(value):
        if isinstance(value, list):
            return [without(each) for each in value]
        if not isinstance(value, dict):
            return value
        own = {name for name in TEXT_FIELDS & value.keys() if isinstance(value[name], str)}
        if "rolls_per_turn" in value and "boxes" in value:  # A rules document has only codes.
            return value
        texts.extend(value[name] for name in sorted(own))
        return {name: without(each) for name, each in value.items() if name not in own}

    rest = without(answer)
    return texts, rest


def untranslated(texts):
    """Give the texts that have a letter outside the pseudo-language's brackets."""
    assert texts
    return [text for text in texts if re.search(r"[a-zA-Z]", re.sub("⟦[^⟧]*⟧", "", text))]


@pytest.mark.parametrize("path", ["/rulesets", "/starting-points", "/phrases"])
def test_all_of_a_list_s_text_is_translated_and_nothing_else(anyone, path):
    english = anyone.read(path)
    texts, rest = split(anyone.read(path, lang=CODE))
    assert untranslated(texts) == []
    assert rest == split(english)[1]
    assert anyone.read(path) == english


def test_house_rules_keep_what_their_owner_typed_and_translate_the_rest(ada):
    labels = {"chance": {"label": "Full house", "short": "PL"}}
    ruleset = post_rules(ada, USUAL_BOXES, name="Classic", description="A pair.", labels=labels)
    texts, _ = split(ada.read(f"/rulesets/{ruleset['id']}", lang=CODE))
    assert set(untranslated(texts)) == {"Classic", "A pair.", "Full house", "PL"}
    assert ada.read(f"/rulesets/{ruleset['id']}")["categories"] == ruleset["categories"]


def test_a_box_with_an_id_of_its_author_s_own_is_named_by_it(ada):
    ruleset = post_rules(ada, {"boxes": [{"id": "cow"}, {"id": "chance", "adds": "all"}]})
    cow, chance = ada.read(f"/rulesets/{ruleset['id']}", lang=CODE)["categories"][6:]
    assert (cow["label"], cow["short"]) == ("Cow", "C")
    assert (chance["label"], chance["short"]) == (pseudo.translate("Chance"), "C2")


def test_a_translation_never_gives_two_boxes_one_short_label(ada):
    labels = {"chance": {"short": pseudo.translate("FH")}}
    ruleset = post_rules(ada, USUAL_BOXES, labels=labels)
    boxes = ada.read(f"/rulesets/{ruleset['id']}", lang=CODE)["categories"]
    assert len({box["short"] for box in boxes}) == len(boxes)


def test_a_changed_copy_of_a_ruleset_shows_its_own_text():
    with override(CODE):
        assert describe(replace(RULESETS["classic"], name="Mine")).name == "Mine"


def test_python_callers_get_plain_english_strings_in_any_language():
    with override(CODE), pytest.raises(InvalidRules) as raised:
        parse_rules({})
    assert raised.value.faults == [("boxes", "required", "This is required.")]
    box, refusal = RULESETS["yatzy"].categories[-1], Refusal("game_full", "A {host}'s own text.")
    assert msgspec.json.encode([box.label, box.short]) == b'["Yatzy","5x"]'
    assert refusal.detail == translate(refusal.message) == "A {host}'s own text."


def test_the_faults_of_a_rules_document_are_translated(ada):
    boxes = [{"id": "ones"}, {"id": "A"}, {"id": "five_of_a_kind", "points": -1, "{x}": 1}, 3]
    body = {"name": "Mine", "rules": {"order": "any", "colors": [], "boxes": boxes}}
    english, translated = (ada.post("/rulesets", body, **query) for query in ({}, {"lang": CODE}))
    assert invalid_fields(translated) == invalid_fields(english)
    assert untranslated([each["detail"] for each in translated.json()["errors"]]) == []


def test_refusals_are_translated(ada, bob):
    game, sheet = bob.do(ada.create(seats="me open"), "join"), sheets.start(ada)
    at, entries = f"/games/{game['id']}", sheets.at(sheet, "entries")
    requests = [
        (bob, f"{at}/roll", {}),
        (bob, f"{at}/join", {}),
        (ada, f"{at}/score", {"category": "chance"}),
        (ada, f"{at}/score", {"category": "nothing"}),
        (ada, f"{at}/keep", {"keep": [9]}),
        (ada, f"{at}/roll", {"entropy": "?"}),
        (ada, "/rulesets/classic/score", {"dice": [1] * 5, "boxes": {"ones": 9}}),
        (ada, entries, sheets.entry(1, "ones", 9)),
        (ada, entries, sheets.entry(7, "ones", 1)),
        (ada, entries, sheets.entry(1, "ones", "111")),
        (ada, sheets.at(sheet, "undo"), {}),
        (ada, "/reports", {"ruleset": "classic", "reason": "name"}),
    ]
    for client, path, body in requests:
        english, problem = (client.post(path, body, **each).json() for each in ({}, {"lang": CODE}))
        details = [each["detail"] for each in problem.get("errors", [problem])]
        assert problem["code"] == english["code"] != "not_found"
        assert all(text.startswith("⟦") and text.endswith("⟧") for text in details), problem
        assert "⟦" not in english["detail"]


def test_the_coach_is_translated(ada, tables):
    solved(tables)
    catalog.note_new_projections()
    played(ada, 1)
    for path in ("/players/me/insights", "/me/mistakes"):
        english = ada.read(path)
        texts, rest = split(ada.read(path, lang=CODE))
        assert untranslated(texts) == []
        assert rest == split(english)[1]


def test_a_daily_challenge_is_named_in_each_language_and_stored_in_english(ada):
    daily = ada.read("/daily/classic", lang=CODE)
    name = f"Daily Classic, {daily['starts_at'][:10]}"
    assert untranslated([daily["name"]]) == []
    assert pseudo.translate("Classic") in daily["name"]
    assert Contest.objects.get().name == ada.read("/daily/classic")["name"] == name
    posing = daily["name"].replace(daily["starts_at"][:10], "")
    assert invalid_fields(ada.post("/contests", terms(name=posing))) == ["name"]


def test_the_names_that_replace_a_deleted_account_s_are_translated(ada, bob):
    ruleset, contest = post_rules(ada), ok(ada.post("/contests", terms()), 201)
    assert ada.send("DELETE", "/me").status_code == 204
    for path, name in (
        (f"/rulesets/{ruleset['id']}", "House rules"),
        (f"/contests/{contest['id']}", "Contest"),
    ):
        assert bob.read(path, lang=CODE)["name"] == pseudo.translate(name)
        assert bob.read(path)["name"] == name


class SharedReads:
    """Stands in for the watch through which streams share each read that has the same key."""

    def __init__(self):
        self.results = {}

    async def read(self, key, query):
        if key not in self.results:
            self.results[key] = await sync_to_async(query)()
        return self.results[key]


def read_together(new_feed):
    """Give what two streams send, one opened in the pseudo-language and one in English."""
    watch = SharedReads()
    with override(CODE):
        translated = new_feed()
    return [async_to_sync(each.read)(watch).messages.decode() for each in (translated, new_feed())]


def test_streams_that_share_a_phrase_each_keep_their_language(ada, bob):
    game = bob.do(ada.create(seats="me open"), "join")
    assert ok(say(bob, game, lang=CODE), 201)["text"] == pseudo.translate("Good luck!")
    translated, english = read_together(lambda: PhrasesFeed(UUID(game["id"]), None, 0))
    assert pseudo.translate("Good luck!") in translated
    assert "Good luck!" in english


@pytest.fixture
def sheet(ada):
    """A sheet whose second player's name has been erased."""
    sheet = sheets.start(ada)
    SheetPlayer.objects.filter(number=2).update(name="")
    return sheet


def test_streams_that_share_a_sheet_each_keep_their_language(ada, sheet):
    name, visitor = pseudo.translate("Player {number}").format(number=2), UUID(ada.account["id"])
    translated, english = read_together(
        lambda: SheetFeed(UUID(sheet["id"]), Visitor(visitor, ""), 0, False, False)
    )
    assert name in translated
    assert "Player 2" in english
    [frame] = frames(ada.get(sheets.at(sheet, "stream"), lang=CODE))
    assert sheets.column(frame["sheet"], "name") == ["Ann", name]


def test_records_events_and_exports_are_never_translated(ada, sheet):
    game = ada.do(ada.play_turn(ada.create(post_rules(ada, USUAL_BOXES)["id"])), "resign")
    ok(ada.post(f"/contests/{ada.read('/daily/classic')['id']}/enter"))
    paths = [f"/games/{game['id']}/{part}" for part in ("record", "events", "replay")]
    paths += [sheets.at(sheet, "events"), "/me/sheets.csv", "/exports/rulesets.csv"]
    for path in paths:
        english, asked = ada.get(path), ada.get(path, lang=CODE)
        assert (asked.status_code, asked.content) == (200, english.content), path
    export = ada.get("/me/export", lang=CODE).text
    assert all(text in export for text in ("Daily Classic", "Player 2", "Full house"))
    assert "⟦" not in export


@pytest.mark.parametrize("language", [None, CODE])
def test_a_turn_reminder_is_in_its_reader_s_language(db, mailoutbox, language):
    start = datetime(2025, 3, 1, 9, 5, tzinfo=UTC)
    with time_machine.travel(start, tick=False) as clock:
        ada = Api().sign_up("ada", email="ada@example.com")
        ok(ada.send("PATCH", "/me", {"language": language or ""}))
        Account.objects.filter(username="ada").update(email_verified=True, turn_mail=True)
        game = Api().sign_up().do(ada.create(seats="me open", turn_seconds=3600), "join")
        Mail.objects.all().delete()
        clock.shift(timedelta(minutes=50))
        Mail.objects.create(
            kind=Mail.Kind.TURN_REMINDER, email="ada@example.com", subject_id=game["id"]
        )
        send_due()
    [mail] = mailoutbox
    assert f"/games/{game['id']}" in mail.body
    if language:
        assert untranslated([mail.subject, mail.body]) == []
    else:
        assert "you have until 01 March 2025, 10:05 UTC.\nAfter that" in mail.body


def test_no_text_is_translated_as_its_module_loads():
    """Such a text would stay in one language, that of whichever request came first."""
    program = """if True:
        import inspect, django
        from django.utils import translation

        def gettext(message, real=translation.gettext):
            if "/games/" in inspect.currentframe().f_back.f_code.co_filename:
                print(message)
            return real(message)

        translation.gettext = gettext
        django.setup()
        import config.urls
    """
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, ""), run.stderr


@pytest.mark.parametrize("lang", ["de", "es", "fr"])
def test_the_editor_can_send_back_every_translated_label(ada, lang):
    for path in ("/rulesets", "/starting-points"):
        for origin in ada.read(path, lang=lang)["results"]:
            boxes = origin["categories"]
            labels = {box["id"]: {"label": box["label"], "short": box["short"]} for box in boxes}
            body = {"name": origin["name"], "rules": origin["rules"], "labels": labels}
            ok(ada.post("/rulesets", {**body, "dry_run": True}, lang=lang))
