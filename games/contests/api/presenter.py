"""Build the API's responses from contests, for one viewer.

This module hides whatever must stay secret until a contest closes.
"""

from collections.abc import Sequence
from functools import cached_property
from uuid import UUID

from accounts.api.answers import Player
from games.contests import dailies, queries
from games.contests.api import answers
from games.contests.models import Contest, Entry, Standing
from games.contests.standings import Line, Standings
from games.engine import fairness
from games.engine.terms import Visibility
from games.projections.listing import playable


def present(contests: Sequence[Contest], viewer: UUID | None) -> list[answers.Contest]:
    own, unranked = _Own(contests, viewer), queries.count_unranked(contests)
    return [_contest(contest, viewer, own, unranked.get(contest.id, 0)) for contest in contests]


def standing(line: Line, contest: Contest, viewer: UUID | None) -> answers.ContestStanding:
    return answers.ContestStanding(
        rank=line.rank,
        player=Player(line.account_id, line.username),
        total=line.total,
        games=len(line.game_ids),
        game_ids=line.game_ids if contest.closed_at or line.account_id == viewer else None,
    )


class _Own:
    """The viewer's entries, standings and streaks in several contests, loaded in bulk."""

    def __init__(self, contests: Sequence[Contest], viewer: UUID | None) -> None:
        self._viewer = viewer
        entries = list(Entry.objects.filter(account=viewer, contest__in=contests) if viewer else [])
        self._entries = {entry.contest_id: entry for entry in entries if not entry.removed_at}
        self.removed_from = {entry.contest_id for entry in entries if entry.removed_at}
        self._standings = Standing.objects.in_bulk([entry.pk for entry in entries])
        latest = [game_id for entry in entries for game_id in entry.game_ids[-1:]]
        under_way = playable().filter(id__in=latest, ended_at=None)
        self._under_way = set(under_way.values_list("id", flat=True))

    def entry(self, contest: Contest) -> answers.ContestEntry | None:
        if (entry := self._entries.get(contest.id)) is None:
            return None
        counted = self._standings.get(entry.pk)
        return answers.ContestEntry(
            game_ids=entry.game_ids,
            playing=next(iter(self._under_way.intersection(entry.game_ids)), None),
            games=len(counted.game_ids) if counted else 0,
            total=counted.total if counted else 0,
            rank=Standings(contest.id).rank_of(entry.account_id) if counted else None,
        )

    def streak(self, contest: Contest) -> int | None:
        return self._streaks.get(contest.ruleset, 0) if contest.day and self._viewer else None

    @cached_property
    def _streaks(self) -> dict[str, int]:
        streaks = dailies.streaks(self._viewer) if self._viewer else {}
        return {ruleset: streak.days for ruleset, streak in streaks.items()}


def _contest(contest: Contest, viewer: UUID | None, own: _Own, unranked: int) -> answers.Contest:
    entry, host = own.entry(contest), contest.host
    return answers.Contest(
        id=contest.id,
        kind=contest.kind.value,
        date=contest.day,
        name=contest.name if viewer and contest.host_id == viewer else contest.shown_name,
        ruleset=contest.ruleset,
        loaded_dice=contest.loaded_dice,
        games=contest.games,
        guests=contest.guests,
        status=contest.status.value,
        starts_at=contest.starts_at,
        ends_at=contest.ends_at,
        host=Player(host.id, host.username) if host else None,
        visibility=Visibility(contest.visibility),
        share_code=contest.share_code if host and (entry or host.id == viewer) else None,
        entrants=max(contest.entrants - unranked, 0),
        commitments=[fairness.commitment(bytes.fromhex(secret)) for secret in contest.secrets],
        secrets=contest.secrets if contest.closed_at else None,
        par=[card["total"] for card in contest.par_cards] if contest.par_cards else None,
        me=entry,
        daily_streak=own.streak(contest),
        cancelled=contest.cancelled_at is not None,
        removed=contest.id in own.removed_from,
    )
