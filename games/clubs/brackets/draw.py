"""The shape of a knock-out: who starts where, and which match leads to which."""

from collections.abc import Container, Iterable
from uuid import UUID

from games.clubs.models import Bracket, DecidedBy, Match, Seeds


def seed_order(places: int) -> list[int]:
    """List the seeds of a full first round from top to bottom. `places` is a power of two.

    If the better seed always wins, the seeds of every match of a round have the same sum.
    """
    if places == 1:
        return [1]
    return [each for seed in seed_order(places // 2) for each in (seed, places + 1 - seed)]


def new_matches(bracket: Bracket) -> list[Match]:
    """Return every match of a bracket, unsaved. A seed whose opponent does not exist has a bye."""
    size = len(bracket.member_ids)
    places = 1 << (size - 1).bit_length()
    order = seed_order(places)
    matches = [Match(bracket=bracket, number=number) for number in range(1, places)]
    for match, top, bottom in zip(matches[-places // 2 :], order[::2], order[1::2], strict=True):
        match.top_seed = top
        if bottom <= size:
            match.bottom_seed = bottom
        else:
            match.winner_seed, match.decided_by = top, DecidedBy.BYE
    return matches


class Draw:
    """All the matches of one bracket."""

    def __init__(self, matches: Iterable[Match]) -> None:
        self._by_number = {match.number: match for match in matches}
        self.final = self._by_number[1]
        self.rounds = [
            [self._by_number[number] for number in range(2**depth, 2 ** (depth + 1))]
            for depth in reversed(range(len(self._by_number).bit_length()))
        ]
        self.in_order = [match for matches in self.rounds for match in matches]
        self.game_ids = [match.game_id for match in self.in_order if match.game_id]

    def seeds_due(self, match: Match) -> Seeds:
        """Return who belongs in a match, by the winners of the two before it."""
        if (top := self._by_number.get(2 * match.number)) is None:
            return match.seeds
        return top.winner_seed, self._by_number[top.number + 1].winner_seed

    def next_has_begun(self, match: Match, started: Container[UUID | None]) -> bool:
        """Check whether a match's winner has gone too far on to be replaced.

        `started` has the ids of the games that have started. A walkover is no obstacle by itself,
        because nobody has played for it.
        """
        if (following := self._by_number.get(match.number // 2)) is None:
            return False
        if following.game_id in started:
            return True
        if following.decided_by == DecidedBy.WALKOVER:
            return self.next_has_begun(following, started)
        return following.winner_seed is not None
