"""A studio's server, which signs its users in, makes games and follows the change log."""

from collections import Counter
from uuid import uuid4

from tests.api_client import Api
from tests.keys.steps import seats, stack_key
from tests.soak.members import Member

ENDED_GAMES = "SELECT game_id::text FROM games_outbox"
LEFT_WITH_A_GUEST = """
    SELECT game_id FROM games_scorecard WHERE account_id IN (SELECT guest_id FROM accounts_merge)
"""


class Studio(Member):
    def __init__(self, stack, rng):
        key = stack_key(stack, "read", "players")
        key.account = {"id": None, "username": None}  # A key is no player.
        super().__init__(key, rng)
        self.games, self.merged = set(), set()
        self.changes, self._last_id = [], ""

    def sign_a_user_in(self):
        session = self.send("POST", "/tokens/external", {"external_id": str(uuid4())})
        api = Api(self.api.base_url, session["token"])
        api.account = session["account"]
        return api

    def pass_time(self, _, member):
        self.follow_changes()
        terms = {"ruleset": "lucky_dice", "seats": seats(member.api)}
        if self.rng.random() < 0.3 and (game := self.send("POST", "/games", terms)):
            self.games.add(game["id"])
        self.merge_a_guest()

    def merge_a_guest(self):
        """A guest ends one game, and turns out in the middle of another to be a studio's user."""
        guest = self.bring_a_visitor()
        guest.command(guest.create("/games", {"ruleset": "hizee"}), "resign")
        game = guest.create("/games", {"ruleset": "hizee"})
        guest.play_turn(game)
        heir = Member(self.sign_a_user_in(), self.rng)
        heir.moves = guest.moves
        self.visitors.append(heir)
        assert heir.send("POST", "/me/merge", {"guest_token": guest.api.token}) is not None
        self.merged.add(guest.id)
        game = heir.send("GET", f"/games/{game['id']}")
        assert heir.is_on_turn(game), game
        heir.play_turn(game)
        heir.command(game, "resign")

    def follow_changes(self):
        while True:
            page = self.send("GET", "/changes", after=self._last_id)
            self.changes += page["results"]
            self._last_id = page["last_id"]
            if not page["next"]:
                return


def changes(site):
    site.studio.follow_changes()
    ended = [game_id for (game_id,) in site.stack.sql(ENDED_GAMES)]
    for kind, field, expected in [
        ("game.ended", "game_id", Counter(ended)),
        ("account.merged", "account_id", Counter(site.studio.merged)),
    ]:
        seen = Counter(each["data"][field] for each in site.studio.changes if each["type"] == kind)
        for subject in (seen - expected) + (expected - seen):
            yield f"a change was missed or repeated: {kind} of {subject}"


def games(site):
    made = site.stack.sql(
        "SELECT id::text FROM games_game WHERE state -> 'source' ->> 'kind' = 'key'"
    )
    for game_id in site.studio.games ^ {game_id for (game_id,) in made}:
        yield f"a key's game was lost or doubled: {game_id}"
    for (game_id,) in site.stack.sql(LEFT_WITH_A_GUEST):
        yield f"a merged guest still has a scorecard: {game_id}"
