"""Turn filed results into members' places. Counting a result again is harmless."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from games.clubs import tallies
from games.clubs.models import Member, Place, Result, Seating
from games.services.exclusions import unranked
from games.services.results import Finisher, Outcome, ResultStatus, readers

Seatings = dict[str, UUID]  # a member's id for each finisher's key

_FACTS = ("status", "ruleset", "played_at", "is_public")
_facts = attrgetter(*_FACTS)
_figures = attrgetter(
    *("member_id", "ruleset", "played_at", "number", "total", "rank"),
    *("wins", "half_points", "cards", "score_sum", "best"),
)


class Correction(NamedTuple):
    """A result whose stored state is out of date. `outcome` is None if its subject is deleted."""

    result: Result
    outcome: Outcome | None
    old_places: list[Place]
    new_places: list[Place]
    new_seatings: Seatings | None  # None if the stored ones are right


class Roster:
    """A club's members, for finding out who is who in a result."""

    def __init__(self, club_id: UUID) -> None:
        members = Member.objects.filter(club=club_id)
        rows = list(members.values_list("account", "id", "left_at"))
        self.accounts: dict[UUID, UUID] = {account: pk for account, pk, _ in rows if account}
        self._left_at: dict[UUID, datetime] = {pk: left_at for _, pk, left_at in rows if left_at}
        self._unranked = set(members.filter(account__in=unranked()).values_list("id", flat=True))

    def by_account(self, outcome: Outcome) -> dict[UUID, Finisher]:
        """Match finishers to members by account."""
        found = {}
        for finisher in outcome.finishers:
            if finisher.account_id in self.accounts:
                member_id = self.accounts[finisher.account_id]
                if not self._had_left(member_id, outcome):
                    found[member_id] = finisher
        return found

    def unmatched(self, outcome: Outcome) -> list[Finisher]:
        """Return the finishers whom no account matches, and who may be said to be a member."""
        matched = self.by_account(outcome).values()
        return [each for each in outcome.finishers if each.key and each not in matched]

    def with_links(self, outcome: Outcome, seatings: Seatings) -> Seatings:
        """Seat the members whose accounts match, so that they keep their places if a link ends."""
        linked = {each.key: pk for pk, each in self.by_account(outcome).items() if each.key}
        return {key: pk for key, pk in seatings.items() if pk not in linked.values()} | linked

    def ranked(self, outcome: Outcome, seatings: Mapping[str, UUID]) -> dict[UUID, Finisher]:
        """Return each member's finisher, leaving out banned and unranked players.

        A later link can put one member in two seats. Only one counts: their account's, or else the
        first.
        """
        found = self.by_account(outcome)
        for finisher in self.unmatched(outcome):
            if finisher.key in seatings and not self._had_left(seatings[finisher.key], outcome):
                found.setdefault(seatings[finisher.key], finisher)
        return {member: each for member, each in found.items() if member not in self._unranked}

    def _had_left(self, member_id: UUID, outcome: Outcome) -> bool:
        """Say whether this was played after the member left, and so does not count for them."""
        return member_id in self._left_at and self._left_at[member_id] <= outcome.played_at


def count(club_id: UUID, result_ids: Collection[UUID]) -> list[Correction]:
    """Bring these results of a locked club up to date, and return what had to change."""
    wrong = list(corrections(club_id, result_ids))
    kept = []
    for result, outcome, *_ in wrong:
        if outcome:
            for name in _FACTS:
                setattr(result, name, getattr(outcome, name))
            kept.append(result)
    Result.objects.filter(id__in=[each.result.id for each in wrong if not each.outcome]).delete()
    # An upsert, because Django takes far longer to build the SQL of a `bulk_update`.
    Result.objects.bulk_create(
        kept, update_conflicts=True, unique_fields=["id"], update_fields=_FACTS
    )
    store_seatings({c.result.id: c.new_seatings for c in wrong if c.new_seatings is not None})
    old = [place for each in wrong for place in each.old_places]
    new = [place for each in wrong for place in each.new_places]
    Place.objects.filter(id__in=[place.pk for place in old]).delete()
    Place.objects.bulk_create(new)
    tallies.follow(club_id, old + new)
    return wrong


def store_seatings(by_result: Mapping[UUID, Seatings]) -> None:
    """Replace the seatings of these results."""
    Seating.objects.filter(result__in=by_result).delete()
    Seating.objects.bulk_create(
        Seating(result_id=result_id, key=key, member_id=member_id)
        for result_id, seatings in by_result.items()
        for key, member_id in seatings.items()
    )


def corrections(club_id: UUID, result_ids: Collection[UUID]) -> Iterator[Correction]:
    """Compare results with their subjects. One whose feature has been removed stays as it is."""
    results = Result.objects.filter(club=club_id, id__in=result_ids, kind__in=readers())
    roster, outcomes = Roster(club_id), dict[UUID, Outcome]()
    for kind in {result.kind for result in results}:
        ids = [result.subject_id for result in results if result.kind == kind]
        outcomes |= readers()[kind].read(ids, roster.accounts.keys())
    seatings = defaultdict[UUID, Seatings](dict)
    for seating in Seating.objects.filter(result__in=result_ids):
        seatings[seating.result_id][seating.key] = seating.member_id
    stored = defaultdict[UUID, list[Place]](list)
    for place in Place.objects.filter(result__in=result_ids):
        stored[place.result_id].append(place)
    for result in results:
        outcome, old = outcomes.get(result.subject_id), stored[result.id]
        new: list[Place] = []
        if outcome is None:
            yield Correction(result, None, old, new, None)
            continue
        seated = roster.with_links(outcome, seatings[result.id])
        if outcome.status is ResultStatus.COUNTED:
            new = _places(result, outcome, roster.ranked(outcome, seated))
        is_reseated = seated != seatings[result.id]
        if is_reseated or _facts(outcome) != _facts(result) or not _are_same(old, new):
            yield Correction(result, outcome, old, new, seated if is_reseated else None)


def _places(result: Result, outcome: Outcome, finishers: Mapping[UUID, Finisher]) -> list[Place]:
    """Rank the members among themselves: a point for each one below, and a half for each tie."""
    places, ranks = [], sorted(finisher.rank for finisher in finishers.values())
    for member_id, own in finishers.items():
        above, below = bisect_left(ranks, own.rank), len(ranks) - bisect_right(ranks, own.rank)
        tied = len(finishers) - 1 - above - below
        places.append(
            Place(
                club_id=result.club_id,
                result_id=result.id,
                member_id=member_id,
                ruleset=outcome.ruleset,
                played_at=outcome.played_at,
                number=own.number,
                total=own.total,
                rank=above + 1,
                wins=int(above == 0 and len(finishers) > 1),
                half_points=2 * below + tied,
                cards=len(own.scores),
                score_sum=sum(own.scores),
                best=max(own.scores, default=None),
            )
        )
    return places


def _are_same(old: Sequence[Place], new: Sequence[Place]) -> bool:
    return set(map(_figures, old)) == set(map(_figures, new))
