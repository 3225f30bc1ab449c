"""A club of simulated players, with their games, two seasons and a finished bracket."""

from datetime import datetime, timedelta
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.clubs import counting, recounts
from games.clubs.brackets import draw
from games.clubs.models import Bracket, Club, DecidedBy, Match, Member, Result, Role, Season
from games.engine.terms import Visibility
from games.models import Game
from games.rules import RULESETS
from games.services import creation, results
from games.simulation import filling
from games.simulation.playing import LONGEST_GAME, SimulatedPlayer, Sitting

MOST_MEMBERS = 200
MOST_OTHER_GAMES = 200  # The members' games that were played outside the club, and filed with it.
BRACKET_SIZE = 12


def play_in_a_club(
    people: list[SimulatedPlayer], days: int, rng: Random, games: int, **_: Any
) -> None:
    players = rng.sample(people, min(len(people), max(games // 10, 8), MOST_MEMBERS))
    span = timedelta(days=days)
    start = timezone.now() - span
    theirs = Game.objects.filter(player_ids__overlap=[player.id for player in players])
    game_ids = list(theirs.order_by("-created_at").values_list("id", flat=True)[:MOST_OTHER_GAMES])
    sittings = (
        Sitting(
            rng.sample(players, min(rng.randint(2, 4), len(players))),
            start + (span - LONGEST_GAME) * number / games,
            rng.getrandbits(128),
        )
        for number in range(games)
    )
    for batch in filling.played(sittings) if games else ():
        creation.store_whole(batch)
        game_ids += [played.game.id for played in batch]
    with transaction.atomic():
        club, members = _found(players, start, rng)
        _add_seasons(club, start, span)
        filed = Result.objects.bulk_create(
            Result(club=club, kind=results.GAME, subject_id=game_id) for game_id in game_ids
        )
        for first in range(0, len(filed), recounts.BATCH):
            counting.count(club.id, [each.id for each in filed[first : first + recounts.BATCH]])
        if len(members) > 1:
            _hold_bracket(club, members[:BRACKET_SIZE], rng)


def _found(players: list[SimulatedPlayer], at: datetime, rng: Random) -> tuple[Club, list[Member]]:
    club = Club.objects.create(
        id=UUID(bytes=rng.randbytes(16), version=4),
        name="Thursday Rollers",
        description="Simulated players who meet once a week.",
        visibility=Visibility.PUBLIC,
        share_code=creation.new_share_code(),
        created_at=at,
    )
    members = [Member(club=club, account_id=player.id, joined_at=at) for player in players]
    members[0].role = Role.OWNER
    return club, Member.objects.bulk_create(members)


def _add_seasons(club: Club, start: datetime, span: timedelta) -> None:
    """Add a season that has ended and one that is running."""
    middle = start + span / 2
    Season.objects.create(club=club, name="First season", starts_at=start, ends_at=middle)
    Season.objects.create(club=club, name="Second season", starts_at=middle, ends_at=middle + span)


def _hold_bracket(club: Club, members: list[Member], rng: Random) -> None:
    """Add a bracket that was played with real dice, and so has no games."""
    bracket = Bracket(
        club=club,
        name="Club cup",
        ruleset=next(iter(RULESETS)),
        real_dice=True,
        member_ids=[member.id for member in members],
    )
    matches = draw.Draw(draw.new_matches(bracket))
    for match in matches.in_order:
        match.top_seed, match.bottom_seed = matches.seeds_due(match)
        if not match.winner_seed:
            match.winner_seed, match.decided_by = rng.choice(match.seeds), DecidedBy.ADMIN
    bracket.winner_seed = matches.final.winner_seed
    bracket.save()
    Match.objects.bulk_create(matches.in_order)
