import pytest
from django.db import connection

from accounts.friends import queries
from accounts.models import Account
from tests.api_client import Api, invalid_fields
from tests.friends.people import block

NAMES = (
    "Bob_Smith",
    "ann-smithers",
    "JoSmith",
    "Smith",
    "blacksmith",
    "Jean_Émile",
    "__x__",
    "a_Straße",
)


@pytest.fixture
def found(anyone):
    for username in NAMES:
        Account.objects.create(username=username)

    def search(q, api=anyone):
        return [row["username"] for row in api.read("/players", q=q, match="words")["results"]]

    return search


def test_the_start_of_any_word_matches(found):
    assert found("smith") == found("@SMI") == ["ann-smithers", "Bob_Smith", "JoSmith", "Smith"]
    assert found("E\u0301MI") == ["Jean_Émile"]
    assert found("strasse") == found("Straß") == ["a_Straße"]
    assert found("mith") == []


def test_every_word_that_is_typed_must_match(found):
    assert found("bob smith") == found("bob_sm") == found("smith-b") == ["Bob_Smith"]
    assert found("bob jones") == []


def test_every_start_of_a_name_still_finds_it(found):
    for username in ("JoSmith", "__x__", "Bob_Smith"):
        for length in range(1, len(username) + 1):
            assert username in found(username[:length])


def test_the_default_is_the_start_of_the_name(found, anyone):
    assert [row["username"] for row in anyone.read("/players", q="smith")["results"]] == ["Smith"]
    assert invalid_fields(anyone.get("/players", q="smith", match="middle")) == ["match"]


def test_what_is_typed_is_never_an_operator(found):
    for typed in ("'", "\\", "\\'", "!smith", "bob|smith", "smith:*", "bob':* | 'smith", "%"):
        assert found(typed) == []


def test_guests_and_banned_and_blocked_players_are_left_out(found, ada):
    Api().as_guest()
    Account.objects.filter(username="JoSmith").update(is_active=False)
    block(Api().sign_up("Cy_Smith"), ada)
    assert found("guest") == []
    assert found("smith", ada) == ["ann-smithers", "Bob_Smith", "Smith"]


def test_a_renamed_player_is_found_by_the_new_name_only(found):
    player = Api().sign_up("Di_Brown")
    player.send("PATCH", "/me", {"username": "Di_Green"})
    assert (found("brown"), found("green")) == ([], ["Di_Green"])


def test_pages_have_each_match_once(found, anyone):
    first = anyone.read("/players", q="smith", match="words", limit=3)
    rows = first["results"] + anyone.read(first["next"])["results"]
    assert [row["username"] for row in rows] == found("smith")


def test_a_search_among_many_accounts_uses_the_index_of_words(found):
    names = [f"player_{number}" for number in range(3000)]
    Account.objects.bulk_create(Account(username=name, username_key=name) for name in names)
    with connection.cursor() as cursor:
        cursor.execute("SELECT gin_clean_pending_list('username_words'); ANALYZE accounts_account")
    plan = queries.search(None, "smith", "", queries.Match.WORDS)[:11].explain()
    assert "Bitmap Index Scan on username_words" in plan
