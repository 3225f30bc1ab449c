"""A host adds a language, or rewords any text, with a folder of their own."""

import pytest
from django.core.management import CommandError, call_command

from config.languages import catalogues, host
from config.languages.client import client_catalogue
from tests.api_client import invalid_fields, ok
from tests.languages import pseudo
from tests.stack import Stack

NOBODY = "Nobody has this name."
POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "A game"
msgid_plural "{count} games"
msgstr[0] "gra"
msgstr[1] "{count} gry"
msgstr[2] "{count} gier"

msgctxt "dice"
msgid "Roll"
msgstr "Rzuć"
"""


def put(folder, code, text, domain="django"):
    path = host.path_of(folder, code, domain)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def entry(english, translated):
    return f'msgid "{english}"\nmsgstr "{translated}"\n\n'


def nobody(api, **query):
    return api.get("/players/nobody", **query).json()["detail"]


def test_a_new_language_is_offered_spoken_and_kept_on_an_account(tmp_path, ada):
    put(tmp_path, "pt-br", entry(NOBODY, "Ninguém."))
    with pseudo.installed(tmp_path):
        assert ada.read("/server")["language_names"]["pt-br"] == "Português (Brasil)"
        assert nobody(ada, lang="pt-BR") == nobody(ada, lang="pt") == "Ninguém."
        ok(ada.send("PATCH", "/me", {"language": "pt_BR"}))
        assert nobody(ada, lang="account") == "Ninguém."
    assert nobody(ada, lang="account") == NOBODY  # The host has removed it.


def test_rewording_changes_only_that_text(tmp_path, anyone):
    shipped = anyone.post("/tokens", lang="de").json()
    put(tmp_path, "en", entry(NOBODY, "Who?"))
    # As Notepad saves it.
    put(tmp_path, "de", f"\ufeff{entry(NOBODY, 'Wer?')}".replace("\n", "\r\n"))
    put(tmp_path, "de-at", entry("This field is required.", ""))
    put(tmp_path, "it", "")
    with pseudo.installed(tmp_path):
        said = [nobody(anyone, lang=lang) for lang in ("", "de", "de-AT", "it")]
        assert said == ["Who?", "Wer?", "Wer?", "Who?"]
        assert anyone.post("/tokens", lang="de-AT").json() == shipped


def test_the_clients_plurals_are_keyed_as_the_browser_names_them(tmp_path):
    put(tmp_path, "pl", POLISH, "djangojs")
    put(tmp_path, "en", entry("Friends", "Mates"), "djangojs")
    assert client_catalogue("en") == {}
    with pseudo.installed(tmp_path):
        forms = {
            "one": "gra",
            "few": "{count} gry",
            "many": "{count} gier",
            "other": "{count} gier",
        }
        assert client_catalogue("pl") == {"A game": forms, "dice\4Roll": "Rzuć", "Friends": "Mates"}
        assert client_catalogue("en") == {"Friends": "Mates"}


def test_nobody_takes_the_name_that_stands_for_a_deleted_player_in_any_language(tmp_path, ada):
    put(tmp_path, "it", entry("A former player", "Un ex giocatore"), "djangojs")
    with pseudo.installed(tmp_path):
        answer = ada.send("PATCH", "/me", {"display_name": "un ex giocatore"})
        assert invalid_fields(answer) == ["display_name"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (entry(NOBODY, "Nessun {nome}."), f":1: the translation of '{NOBODY}' is wrong: it has"),
        (f'msgid "{NOBODY}"\nmsgstr "Nessuno.\n', ":2: this line's keyword or quotes are wrong"),
        (entry(NOBODY, "Chi è?").encode("latin-1"), ": save this file as UTF-8"),
        (POLISH.replace("n==1", "1/0"), ": the header's Plural-Forms is wrong"),
        (POLISH.replace("nplurals=3", "nplurals=2"), ":"),
    ],
)
def test_a_faulty_catalogue_is_named_and_left_out(tmp_path, anyone, text, fault):
    path = put(tmp_path, "it", text)
    with pseudo.installed(tmp_path):
        assert nobody(anyone, lang="it") == NOBODY
        with pytest.raises(CommandError) as raised:
            call_command("translations")
    assert str(raised.value).startswith(f"{path}{fault}")


def test_a_misplaced_catalogue_keeps_the_services_from_starting(tmp_path):
    (tmp_path / "it.po").write_text(entry(NOBODY, "Nessuno."))
    stack = Stack(ROLLBOOK_LOCALE_DIR=str(tmp_path))
    try:
        done = stack.run("web")
    finally:
        stack.remove()
    assert done.returncode == 1
    assert "it.po: name it like pt_BR/LC_MESSAGES/django.po" in done.stderr


def test_the_command_fills_in_a_template_and_keeps_the_hosts_work(tmp_path, settings, capsys):
    path = put(tmp_path, "it", entry(NOBODY, "Nessuno.") + entry("Log in", "Entra"))
    settings.LOCALE_DIR = tmp_path
    call_command("translations", "IT")
    catalogue = catalogues.read(path)
    assert [catalogue[each].string for each in (NOBODY, "Log in")] == ["Nessuno.", "Entra"]
    assert catalogue["This field is required."].string == ""
    assert path.with_stem("djangojs").exists()
    report = f"1 of {len(catalogue) - 1} messages, and 1 that this release does not have"
    assert report in capsys.readouterr().out
    with pytest.raises(CommandError, match="no language tag"):
        call_command("translations", "../italian")
