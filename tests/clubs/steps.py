from datetime import timedelta
from uuid import UUID

from django.db.models.functions import Now
from django.utils import timezone

from config.changes import numbering
from config.models import Job
from config.queues.base import POSTPONED
from games.clubs import recounts
from games.clubs.brackets import refereeing
from games.clubs.consumers import follow_matches
from games.clubs.models import Match
from games.clubs.sanctions import SANCTIONED
from games.engine import commands
from games.engine.decide import decide
from games.engine.decision import Context, Decision
from games.projections import aggregates, game_recounts
from games.services import evictions
from games.store import appending, snapshots
from tests.api_client import ok


def at(club, *parts):
    """A path within the club. A part is a word, or anything with an id."""
    words = (part if isinstance(part, str) else part["id"] for part in (club, *parts))
    return "/".join(["/clubs", *words])


def found(owner, *others, **settings):
    club = ok(owner.post("/clubs", {"name": "Thursday Rollers", **settings}), 201)
    for other in others:
        join(other, club)
    return club


def join(client, club):
    return ok(client.post(at(club, "join"), code=club["share_code"]))["me"]


def me(client, club):
    return client.read(at(club))["me"]


def add(admin, club, name):
    return ok(admin.post(at(club, "members"), {"name": name}), 201)


def edit(client, club, member, **change):
    return client.send("PATCH", at(club, "members", member), change)


def remove(client, club, member="me"):
    return client.send("DELETE", at(club, "members", member))


def roles(client, club, **query):
    rows = client.read(at(club, "members"), **query)["results"]
    return {row["name"]: row["role"] for row in rows}


def file(client, club, subject, kind="game", **more):
    return client.post(at(club, "results"), {"kind": kind, "id": subject["id"], **more})


def table(client, club, *columns, **query):
    """The standings as {name: points}, or with these columns in place of the points."""
    rows = client.read(at(club, "standings"), **query)["results"]
    return {
        row["member"]["name"]: tuple(row[name] for name in columns) if columns else row["points"]
        for row in rows
    }


def work():
    """What the worker would do."""
    evictions.evict_closed_accounts()
    aggregates.drain()
    aggregates.follow_exclusions()
    game_recounts.drain()
    numbering.drain()
    SANCTIONED.drain(100)
    follow_matches.drain(100)
    refereeing.CHECKS.drain(100)
    recounts.RECOUNTS.drain(100)
    assert [job.error for job in Job.objects.exclude(error__in=["", POSTPONED])] == []


def give(game_id, choose):
    """Give a game the commands that `choose` picks, until it returns None, in one write."""
    stored = snapshots.load(UUID(str(game_id)))
    whole = Decision(stored.game, Context(now=timezone.now(), secret=stored.secret))
    while not whole.game.is_over and (chosen := choose(whole.game)):
        context = Context(now=whole.context.now, secret=stored.secret, account_id=chosen[0])
        decision = decide(whole.game, chosen[1], context)
        whole.game = decision.game
        whole.events += decision.events
    appending.append(stored, whole)
    return whole.game


def greedily(game):
    """Take any held seat, then roll once each turn and fill the box that is worth most."""
    if not game.turn:
        return next(seat.account_id for seat in game.seats if seat.is_vacant), commands.Join()
    if game.turn.dice is None:
        return game.on_turn.played_by, commands.Roll()
    best = max(game.options, key=lambda option: option.gain)
    return game.on_turn.played_by, commands.Score(best.category)


def beat(winner, *losers, **settings):
    """A finished game in which the others resign, the last of them first."""
    game = winner.create(seats=" ".join(["me", *["open"] * len(losers)]), **settings)
    for loser in losers:
        ok(loser.post(f"/games/{game['id']}/join", code=game["share_code"]))
    for loser in reversed(losers):
        loser.do(game, "resign")
    give(game["id"], greedily)
    return winner.read(f"/games/{game['id']}")


def pass_and_play(client, seats="me local", **settings):
    """A finished game on one device, in which every seat but the last resigns in turn."""
    game = client.create(seats=seats, **settings)
    for number in range(1, len(seats.split())):
        client.do(game, "resign", seat=number)
    give(game["id"], greedily)
    return client.read(f"/games/{game['id']}")


def ask_for_bracket(admin, club, members, **terms):
    body = {"name": "Cup", "ruleset": "lucky_dice", "members": [each["id"] for each in members]}
    return admin.post(at(club, "brackets"), body | terms)


def start_bracket(admin, club, *clients, **terms):
    return ok(ask_for_bracket(admin, club, [me(each, club) for each in clients], **terms), 201)


def rounds(client, bracket):
    """The bracket's rounds, once the worker has caught up."""
    work()
    return client.read(f"/brackets/{bracket['id']}")["rounds"]


def outcome(match):
    return match["winner"] and match["winner"]["name"], match["decided_by"]


def set_winner(admin, bracket, match, member):
    path = at(bracket["club_id"], "brackets", bracket, "matches", match)
    return admin.send("PUT", path, {"winner": member["id"]})


def game_of(match):
    return {"id": match["game_id"]}


def pass_the_deadline():
    past = Now() - timedelta(days=1)
    Match.objects.exclude(deadline=None).update(deadline=past)
    refereeing.CHECKS.queue().update(run_at=past)


def total(game, seat=1):
    return game["seats"][seat - 1]["scorecard"]["total"]


def season(admin, club, start, end, **more):
    """Add a season that starts and ends so many days from now."""
    start, end = (str(timezone.now() + timedelta(days=days)) for days in (start, end))
    return admin.post(
        at(club, "seasons"), {"name": "S", "starts_at": start, "ends_at": end, **more}
    )
