"""Rate the players of a game against each other, with openskill."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from games.models import Career, Scorecard

# A rating is provisional until it has reached both of these.
GAMES_TO_ESTABLISH = 10
OPPONENTS_TO_ESTABLISH = 5

# Openskill's default model, Plackett-Luce, would give third place as much as a shared first.
_MODEL = BradleyTerryFull()

# Ratings are rounded because two hosts can differ in the last bit of an exponential, and a rebuild
# must give the same result on every host.
_DECIMALS = 6

Player = tuple[Scorecard, Career]


def rate(players: Sequence[Player]) -> None:
    """Rate one game, and write the outcome on the players' cards and careers."""
    move(players)
    game = [card for card, _ in players]
    for card, career in players:
        if card.rating is not None:
            record(career, card, game)


def move(players: Sequence[Player]) -> None:
    """Move the careers' ratings by the ranks in one game, and write the new ones on the cards."""
    fields = [(card, career, _opponents(card, players)) for card, career in players]
    # Work out every new rating before changing any, since each depends on the others' old ones.
    moves = [
        (card, career, _after((card, career), others)) for card, career, others in fields if others
    ]
    for card, career, (mu, sigma) in moves:
        old = _MODEL.rating(career.mu, career.sigma)
        if card.resigned and _shown(mu, sigma) > _shown(old.mu, old.sigma):
            sigma = old.sigma  # A smaller sigma would outweigh the loss, and reward resigning.
        card.mu = career.mu = mu
        card.sigma = career.sigma = sigma
        card.rating = _shown(mu, sigma)
        card.rating_change = round(card.rating - _shown(old.mu, old.sigma), 2)


def record(career: Career, card: Scorecard, game: Sequence[Scorecard]) -> None:
    """Add a rated card to its career, and mark on the card whether the rating is now established.

    `game` holds the rated cards of that game, in seat order.
    """
    opponents = [
        other.account_id for other in game if other.account_id and _are_opponents(card, other)
    ]
    met = dict.fromkeys([*career.opponents, *opponents])
    career.mu, career.sigma = card.mu, card.sigma
    career.opponents = list(met)[:OPPONENTS_TO_ESTABLISH]
    career.rated_games += 1
    card.established = (
        career.rated_games >= GAMES_TO_ESTABLISH and len(met) >= OPPONENTS_TO_ESTABLISH
    )


def rating_of(career: Career) -> float:
    """Return the rating that the boards show for this career."""
    rating = _MODEL.rating(career.mu, career.sigma)
    return _shown(rating.mu, rating.sigma)


def _opponents(own: Scorecard, players: Sequence[Player]) -> list[Player]:
    return [(card, career) for card, career in players if _are_opponents(own, card)]


def _are_opponents(one: Scorecard, other: Scorecard) -> bool:
    """Say whether two cards are rated against each other.

    Two resigned cards are not, because which player resigned first says nothing of their skill.
    """
    return one.seat != other.seat and not (one.resigned and other.resigned)


def _after(player: Player, opponents: Sequence[Player]) -> tuple[float, float]:
    """Return the player's mu and sigma after the game."""
    everyone = [player, *opponents]
    before = [[_MODEL.rating(career.mu, career.sigma)] for _, career in everyone]
    [[new], *_] = _MODEL.rate(before, [card.rank or 0 for card, _ in everyone])
    return round(new.mu, _DECIMALS), round(new.sigma, _DECIMALS)


def _shown(mu: float, sigma: float) -> float:
    return round(mu - 3 * sigma, 2) + 0.0  # Adding zero turns -0.0 into 0.0.
