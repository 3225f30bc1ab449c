"""In the pseudo-language, no error, mail or push is left in English."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import httpx
import pytest
import time_machine
from django.utils.translation import get_language

from accounts import mail, news
from accounts.notices.models import Notice
from config.api.problems import MEDIA_TYPE
from tests.api.test_bad_input import NASTY, filled_in, game, sender  # noqa: F401
from tests.api_client import Api, frames, ok
from tests.contract import operations, schema
from tests.friends.people import ask
from tests.languages.pseudo import CLOSE, CODE, OPEN
from tests.notices.receivers import Browser, verified
from tests.notices.test_sending import authority, no_lingering, send, service, webhook  # noqa: F401
from tests.stack import Stack

# ruff: noqa: F811


def is_translated(text):
    return text.startswith(OPEN) and text.rstrip().endswith(CLOSE)


def details(response):
    if response.headers.get("Content-Type") != MEDIA_TYPE:
        return set()
    assert response.headers["Content-Language"] == CODE
    problem = response.json()
    return {each["detail"] for each in problem.get("errors") or [problem]}


def bad_requests(operation):
    """Yield bodies and queries in which every field has the same wrong value."""
    content = operation.get("requestBody", {}).get("content", {}).get("application/json")
    named = content and schema()["components"]["schemas"][content["schema"]["$ref"].split("/")[-1]]
    fields = named.get("properties", ()) if named else ()
    asked = {each["name"] for each in operation["parameters"] if each["in"] == "query"} - {"lang"}
    yield None, {}
    yield None, dict.fromkeys([*asked, "unknown"], "1")
    if asked:
        yield None, dict.fromkeys(asked, "-1")
    if content:
        yield b"{", {}
        yield content["examples"]["Example"].get("value"), {}
        yield from ((dict.fromkeys(fields, value), {}) for value in ["", *NASTY[1:6], *NASTY[-2:]])


@pytest.mark.slow
@pytest.mark.slow
def test_every_route_takes_lang_and_refuses_in_that_language(in_pseudo, sender, game, bob):
    found = details(Api().send("PUT", "/server", lang=CODE))
    for method, path, operation in operations():
        assert operation["parameters"][-1]["name"] == "lang"
        address = filled_in(path, game)
        found |= details(Api(token="rb_unknown").send(method, address, lang=CODE))
        if method != "DELETE" and path != "/me/password":  # These would sign the sender out.
            for body, query in bad_requests(operation):
                answer = sender(method, path).send(method, address, body, lang=CODE, **query)
                assert '"field": "lang"' not in answer.text
                found |= details(answer)
    assert len(found) > 100
    assert sorted(text for text in found if not is_translated(text)) == []


def test_mail_is_in_its_readers_language_whoever_asks_for_it(in_pseudo, db, mailoutbox):
    ada = Api().sign_up("ada", email="ada@example.com", language=CODE)
    Api().sign_up("bob", email="bob@example.com")
    Api().post("/password-resets", {"email": "ada@example.com"}, lang="fr")
    Api().post("/password-resets", {"email": "bob@example.com"}, lang=CODE)
    ada.post("/me/email-verifications")
    mail.send_due()
    ok(ada.send("PATCH", "/me", {"email": ""}))
    mail.send_due()
    for letter in mailoutbox:
        is_adas = letter.to == ["ada@example.com"]
        assert is_translated(letter.subject) == is_translated(letter.body) == is_adas
    pages = {re.search(r"/([a-z-]+)#\w{40}\n", letter.body)[1] for letter in mailoutbox}
    assert pages == {"reset-password", "verify-email", "undo-email-change"}
    assert ["bob@example.com"] in [letter.to for letter in mailoutbox]


@pytest.mark.parametrize(
    ("language", "day"), [("en", r"0\d March 2027"), ("de", r"\d\. März 2027")]
)
def test_a_mails_date_is_written_as_its_reader_would(db, mailoutbox, language, day):
    with time_machine.travel(datetime(2027, 3, 1, tzinfo=UTC)):
        ada = Api().sign_up("ada", email="ada@example.com", language=language)
        ok(ada.send("PATCH", "/me", {"email": ""}))
        mail.send_due()
    assert re.search(day, mailoutbox[-1].body)


@pytest.fixture
def named_for_the_language(ada, bob, monkeypatch):
    """Give bob a notice of a contest whose name is the language in which it was asked for."""

    def names(contest_ids):
        return [dict.fromkeys(contest_ids, get_language())]

    def notify():
        ask(ada, bob)
        Notice.objects.update(contest_id=ada.account["id"])

    monkeypatch.setattr(news.contest_names_sought, "ask", names)
    return notify


def test_a_push_and_the_relay_get_the_readers_language(
    bob, webhook, service, named_for_the_language
):
    ok(bob.send("PATCH", "/me", {"language": "fr"}))
    device = Browser(service.url).subscribe(bob)
    named_for_the_language()
    send()
    pushed, relayed = device.notices(service)[0], verified(webhook.got[0])["data"]
    assert (pushed["language"], pushed["contest_name"]) == ("fr", "fr")
    assert (relayed["language"], relayed["notice"]["contest_name"]) == ("fr", "fr")


def test_a_stream_keeps_the_language_that_it_was_opened_in(bob, named_for_the_language):
    named_for_the_language()
    for lang in ("es", "en"):
        [notice] = frames(bob.get("/me/stream", after="0", lang=lang))
        assert notice["contest_name"] == lang


@pytest.mark.slow
def test_the_real_server_refuses_in_the_language_and_keeps_its_threads_apart(pseudo_folder):
    with (
        Stack(ROLLBOOK_LOCALE_DIR=str(pseudo_folder), ROLLBOOK_WEB_PROCESSES="1") as stack,
        httpx.Client(base_url=f"{stack.url}/api/v1", trust_env=False, timeout=60) as http,
    ):
        for status, sent in [
            (431, {"headers": {"X-Long": "x" * 33_000}}),
            (413, {"content": b" " * 70_000}),
            (400, {"headers": {"Content-Type": "text/plain; charset*=nothing''%41"}}),
            (400, {"headers": {"Host": "elsewhere.example"}}),
        ]:
            answer = http.post("/tokens", params={"lang": CODE}, **sent)
            assert answer.status_code == status
            assert [*map(is_translated, details(answer))] == [True]

        def comes_translated(lang):
            return OPEN in http.post("/tokens", params={"lang": lang}).text

        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(comes_translated, [CODE, ""] * 100)) == [True, False] * 100
