"""How a request chooses its language. Django's own German and French are enough to tell."""

import pytest
from django.db import OperationalError
from django.utils import translation

from tests.api_client import PASSWORD, Api, invalid_fields, ok, refused

GERMAN = {"Accept-Language": "de-DE,de;q=0.9,en;q=0.5"}
ENGLISH_ERROR = "password: This field is required."


def sign_in_badly(client, **options):
    return client.post("/tokens", {"username": "ada"}, **options)


def spoken(response):
    """Return the language that an answer claims, having checked that its text agrees."""
    code = response.headers["Content-Language"]
    with translation.override(code):
        expected = translation.gettext("This field is required.")
    assert response.json()["detail"] == f"password: {expected}"
    assert (response.json()["detail"] == ENGLISH_ERROR) == (code == "en")
    return code


@pytest.mark.parametrize(
    ("lang", "code"),
    [
        ("de", "de"),
        ("FR", "fr"),
        ("es-419", "es"),
        ("de_AT", "de"),
        (" fr-Latn-CA ", "fr"),
        ("en-GB", "en"),
        ("it", "en"),  # Django has Italian, but Rollbook has not.
        ("../de", "en"),
        ("de\r\nX: y", "en"),
        ("x-" * 400, "en"),
        ("", "en"),
    ],
)
def test_a_tag_falls_back_to_its_language_and_then_to_english(anyone, lang, code):
    assert spoken(sign_in_badly(anyone, lang=lang, headers=GERMAN)) == code


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("fr-CH, fr;q=0.9, en;q=0.8", "fr"),
        ("ja, en;q=0.2, es;q=0.7", "es"),
        ("de;q=0, ja", "en"),
        ("*", "en"),
        (";;;", "en"),
    ],
)
def test_auto_follows_the_browser(anyone, accepted, code):
    answer = sign_in_badly(anyone, lang="auto", headers={"Accept-Language": accepted})
    assert spoken(answer) == code
    assert "Accept-Language" in answer.headers["Vary"]


def test_account_follows_the_account_from_the_next_request_on(ada):
    assert spoken(sign_in_badly(ada, lang="account", headers=GERMAN)) == "en"
    ok(ada.send("PATCH", "/me", {"language": "fr"}))
    answer = sign_in_badly(ada, lang="account", headers=GERMAN)
    assert spoken(answer) == "fr"
    assert "Authorization" in answer.headers["Vary"]
    assert ada.get("/server", lang="account").headers["Content-Language"] == "fr"


@pytest.mark.parametrize("token", [None, "rb_unknown"])
def test_account_without_an_account_is_english(db, token):
    assert spoken(sign_in_badly(Api(token=token), lang="account")) == "en"


def test_an_outage_while_reading_the_accounts_language_is_the_usual_503(ada, monkeypatch):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr("accounts.tokens.prepared", fail)
    assert refused(ada.get("/me", lang="account")) == (503, "database_unavailable")


def test_without_lang_neither_the_browser_nor_the_account_changes_an_answer(ada):
    game = ada.create()

    def answers(headers):
        paths = ["/rulesets", f"/games/{game['id']}", "/phrases", "/nowhere", "/games?limit=999"]
        got = [ada.get(path, headers=headers) for path in paths]
        got += [ada.post(f"/games/{game['id']}/score", {"category": "ones"}, headers=headers)]
        got += [sign_in_badly(ada, headers=headers)]
        assert {each.headers["Content-Language"] for each in got} == {"en"}
        return [(each.status_code, each.content, each.headers.get("Vary")) for each in got]

    before = answers({})
    ok(ada.send("PATCH", "/me", {"language": "de"}))
    assert answers({**GERMAN, "Cookie": "django_language=de"}) == before


def test_a_language_ends_with_its_request_even_one_that_crashes(anyone, client, monkeypatch):
    assert spoken(sign_in_badly(anyone, lang="de")) == "de"
    assert spoken(sign_in_badly(anyone)) == "en"
    with monkeypatch.context() as patch:
        patch.setattr("config.middleware.route", lambda path: 1 / 0)
        client.raise_request_exception = False
        assert client.get("/api/v1/me?lang=de").status_code == 500
    assert spoken(sign_in_badly(anyone)) == "en"


def test_a_limits_error_is_not_kept_in_the_first_callers_language(anyone):
    def detail(**query):
        return anyone.post("/password-resets", {"email": "a" * 300}, **query).json()["detail"]

    german, english, french = detail(lang="de"), detail(), detail(lang="fr")
    assert english.startswith("email: Ensure this field has no more than 254 characters.")
    assert "254 Zeichen" in german
    assert "254 caractères" in french.replace("\N{NO-BREAK SPACE}", " ")


def test_the_next_page_is_in_the_same_language(ada):
    Api().sign_in("ada")
    following = ada.get(ada.read("/tokens", limit=1, lang="de")["next"])
    assert (following.status_code, following.headers["Content-Language"]) == (200, "de")


def test_a_retry_gets_the_first_answer_and_says_its_language(ada):
    sent = {"body": {"name": "Tuesdays"}, "headers": {"Idempotency-Key": "once"}}
    first, retry = ada.post("/clubs", **sent, lang="de"), ada.post("/clubs", **sent, lang="fr")
    assert ok(retry, 201) == ok(first, 201)
    assert retry.headers["Content-Language"] == "de"


def test_the_admin_follows_the_browser_and_leaves_no_language_behind(client, anyone):
    assert "Passwort" in client.get("/admin/login/", headers=GERMAN).text
    assert spoken(sign_in_badly(anyone)) == "en"
    assert "Password" in client.get("/admin/login/").text


def test_the_server_names_its_languages(anyone):
    server = anyone.read("/server")
    assert server["languages"] == ["en", "de", "es", "fr"]
    assert list(server["language_names"].values()) == ["English", "Deutsch", "Español", "Français"]


def test_an_account_sets_and_clears_its_language(ada):
    assert ada.read("/me")["language"] is None
    assert ok(ada.send("PATCH", "/me", {"language": "de-AT"}))["language"] == "de"
    assert invalid_fields(ada.send("PATCH", "/me", {"language": "tlh"})) == ["language"]
    assert ok(ada.send("PATCH", "/me", {"show_online": False}))["language"] == "de"
    assert ada.read("/me/export")["account"]["language"] == "de"
    assert ok(ada.send("PATCH", "/me", {"language": ""}))["language"] is None


@pytest.mark.parametrize(
    ("fields", "query", "kept"),
    [
        ({}, {}, None),
        ({}, {"lang": "ja"}, None),
        ({}, {"lang": "auto"}, "de"),
        ({"language": "es"}, {"lang": "fr"}, "es"),
    ],
)
def test_a_new_account_keeps_the_language_that_it_asked_in(anyone, fields, query, kept):
    body = {"username": "ada", "password": PASSWORD, **fields}
    session = ok(anyone.post("/accounts", body, headers=GERMAN, **query), 201)
    assert session["account"]["language"] == kept


def test_a_guest_keeps_its_language_when_it_upgrades_and_loses_it_when_deleted(
    anyone, django_user_model
):
    guest = Api(token=ok(anyone.post("/accounts/guest", lang="fr"), 201)["token"])
    upgraded = ok(guest.post("/me/upgrade", {"username": "ada", "password": PASSWORD}))
    assert upgraded["account"]["language"] == "fr"
    assert guest.send("DELETE", "/me").status_code == 204
    assert django_user_model.objects.get().language is None
