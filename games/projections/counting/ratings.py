"""Ratings, by openskill."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from games.models import Career, Scorecard

# Not openskill's default, Plackett-Luce, which gives third place as much as a shared first.
_MODEL = BradleyTerryFull()

# Hosts can differ in the last bit of an exponential, and a rebuild must come out the same on each.
_DECIMALS = 6


def rate(players: Sequence[tuple[Scorecard, Career]]) -> None:
    """Move these careers' ratings by their ranks in one game, and write that on their cards."""
    if len(players) < 2:
        return
    before = [_MODEL.rating(career.mu, career.sigma) for _, career in players]
    after = _MODEL.rate([[each] for each in before], [card.rank or 0 for card, _ in players])
    for (card, career), old, [new] in zip(players, before, after, strict=True):
        card.mu = career.mu = round(new.mu, _DECIMALS)
        card.sigma = career.sigma = round(new.sigma, _DECIMALS)
        card.rating = _shown(card.mu, card.sigma)
        card.rating_change = round(card.rating - _shown(old.mu, old.sigma), 2)


def _shown(mu: float, sigma: float) -> float:
    return round(mu - 3 * sigma, 2) + 0.0  # adding zero turns -0.0 into 0.0
