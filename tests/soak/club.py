"""The members' club, with its house rules, score sheets and knock-outs, and its checks."""

from itertools import chain

from tests.api_client import ok

SHORT_CARD = {"boxes": [{"id": "chance", "adds": "all"}]}
BOXES = ("ones", "twos", "chance")
SHEET_VERSIONS = """
    SELECT id::text, version, totals,
        (SELECT count(*) FROM sheets_event WHERE sheet_id = sheet.id)
    FROM sheets_sheet sheet
"""
FILED = """
    SELECT subject_id::text FROM clubs_result
    EXCEPT SELECT id::text FROM games_game WHERE state -> 'source' ->> 'kind' = 'bracket'
"""
MISCOUNTED_BRACKETS = """
    SELECT id FROM clubs_bracket bracket
    WHERE (SELECT sum(games) FROM clubs_match WHERE bracket_id = bracket.id)
        <> (SELECT count(*) FROM games_game WHERE state -> 'source' ->> 'id' = bracket.id::text)
"""


class Club:
    """It notes what the server confirmed. Each member writes on their own sheets only."""

    def __init__(self, owner, members):
        self.owner = owner
        club = ok(owner.api.post("/clubs", {"name": "Rollers", "members_keep_score": True}), 201)
        self.path = f"/clubs/{club['id']}"
        for each in members:
            if each is not owner:
                each.api.post(f"{self.path}/join", code=club["share_code"]).raise_for_status()
        self.member_ids = [row["id"] for row in owner.listed(f"{self.path}/members")]
        kitchen = ok(owner.api.post("/rulesets", {"name": "Kitchen", "rules": SHORT_CARD}), 201)
        self.rulesets, self.filed, self.brackets = [kitchen["id"]], set(), set()
        self.sheets, self._sheet_in_hand = {}, {}

    def pass_time(self, me, other):
        choices = [self.keep_score] * 3 + [self.play_house_rules, self.file_a_game, self.organize]
        me.rng.choice(choices)(me, other)

    def keep_score(self, me, other):
        sheet = self.sheets.get(self._sheet_in_hand.get(me))
        if sheet is None or me.rng.random() < 0.15:
            players = [{"account": "me"}, {"name": "Grandma"}]
            terms = {"ruleset": me.rng.choice(["classic", *self.rulesets]), "players": players}
            sheet = me.send("POST", "/sheets", terms)
            self.sheets[sheet["id"]], self._sheet_in_hand[me] = sheet, sheet["id"]
            self._file(me, "sheet", sheet)
        box = {"player": me.rng.randint(1, 2), "category": me.rng.choice(BOXES)}
        entry = "entries", {**box, "dice": me.rng.choices(range(1, 7), k=5), "replace": True}
        # A doubled undo would take back a second entry.
        choices = [entry, entry, entry, ("undo", {}), ("finish", {}), ("reopen", {})]
        for command, body in me.rng.choices(choices, k=2):
            if changed := me.send("POST", f"/sheets/{sheet['id']}/{command}", body):
                self.sheets[sheet["id"]] = changed
                me.tally["sheet commands"] += 1

    def play_house_rules(self, me, _):
        """A perfect bot has the worker build a table for the rules."""
        if me.rng.random() < 0.1:
            bonus = [{"threshold": me.rng.randint(5, 20), "points": 10}]
            terms = {"name": "New rules", "rules": {**SHORT_CARD, "upper_bonus": bonus}}
            if written := me.send("POST", "/rulesets", terms):
                self.rulesets.append(written["id"])
        seats = [{"kind": "me"}, {"kind": "bot", "level": "perfect"}]
        me.create("/games", {"ruleset": me.rng.choice(self.rulesets), "seats": seats})

    def file_a_game(self, me, other):
        for game in me.listed("/games", player="me", limit=1):
            if not game["source"]:
                self._file(me, "game", game)
        me.send("GET", f"{self.path}/standings")

    def organize(self, me, _):
        if me is not self.owner:
            return
        active = me.listed(f"{self.path}/brackets", status="active")
        for bracket in active:
            self._decide_blocked_matches(f"{self.path}/brackets/{bracket['id']}")
        if len(active) < 2:
            terms = {"name": "Cup", "ruleset": self.rulesets[0], "turn_seconds": 600}
            terms["members"] = me.rng.sample(self.member_ids, me.rng.randint(2, 5))
            self.brackets.add(me.send("POST", f"{self.path}/brackets", terms)["id"])

    def _decide_blocked_matches(self, path):
        """A match between two who have blocked each other would hold its bracket up for good."""
        for match in chain.from_iterable(self.owner.send("GET", path)["rounds"]):
            if match["status"] == "needs_admin":
                winner = self.owner.rng.choice(match["members"])["id"]
                self.owner.send("PUT", f"{path}/matches/{match['id']}", {"winner": winner})

    def _file(self, me, kind, subject):
        if me.send("POST", f"{self.path}/results", {"kind": kind, "id": subject["id"]}):
            self.filed.add(subject["id"])


def sheets(site):
    stored = {sheet_id: rest for sheet_id, *rest in site.stack.sql(SHEET_VERSIONS)}
    confirmed = {
        sheet_id: [
            sheet["version"],
            [player["scorecard"]["total"] for player in sheet["players"]],
            sheet["version"],
        ]
        for sheet_id, sheet in site.club.sheets.items()
    }
    for sheet_id in stored.keys() | confirmed.keys():
        if stored.get(sheet_id) != confirmed.get(sheet_id):
            yield f"a sheet or an entry was lost or doubled: {sheet_id}"


def records(site):
    for what, query, confirmed in [
        ("result", FILED, site.club.filed),
        ("bracket", "SELECT id::text FROM clubs_bracket", site.club.brackets),
        ("ruleset", "SELECT id FROM house_rules_houseruleset", set(site.club.rulesets)),
    ]:
        for each in confirmed ^ {stored for (stored,) in site.stack.sql(query)}:
            yield f"a {what} was lost or doubled: {each}"
    for (bracket_id,) in site.stack.sql(MISCOUNTED_BRACKETS):
        yield f"a bracket's game was lost or doubled: {bracket_id}"
