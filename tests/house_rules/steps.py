from unittest.mock import patch

from games.house_rules import builds, demand, solve
from games.projections import aggregates
from tests.api_client import ok

# Seven boxes and no bonus, so that its table builds in a moment.
TINY = {"boxes": [{"id": "pot_luck", "adds": "all"}]}


def tiny(points):
    """Other rules of the same size, with a table of their own."""
    return {"boxes": [{"id": "pot_luck", "adds": "all", "points": points}]}


def post_rules(client, rules=TINY, **body):
    return ok(client.post("/rulesets", {"name": "Kitchen table", "rules": rules, **body}), 201)


def at(ruleset, action=""):
    return f"/rulesets/{ruleset['id']}{action and '/'}{action}"


def advice(client, ruleset, **position):
    return client.post(at(ruleset, "advice"), position)


def build_next():
    """Do one build, without starting a process for it."""
    with patch.object(builds, "_solve", lambda order, renew: solve.solve(order)):
        return builds.build_next()


def build_tables():
    while build_next():
        pass


def solved(client, ruleset):
    advice(client, ruleset)
    build_tables()
    return ok(advice(client, ruleset))


def work():
    """What the worker would do after a game."""
    aggregates.drain()
    demand.order_for_reviews()
    build_tables()
    demand.review_games(60)
