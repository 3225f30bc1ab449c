"""The Scandinavian game: only the matching dice count, and there is no joker."""

from games.rules.categories import CHANCE, FIVE_OF_A_KIND, UPPER_SECTION, Category
from games.rules.dice import Hand, faces_shown, is_five_of_a_kind, is_full_house
from games.rules.ruleset import Ruleset


def _matching(
    label: str, short: str, needs: str, example: Hand, *, size: int, sets: int = 1
) -> Category:
    """Build a box that needs `sets` groups of `size` alike, and scores only those dice."""
    return Category(
        id=label.lower().replace(" ", "_"),
        label=label,
        short=short,
        description=f"{needs}. Add up those dice only.",
        example=example,
        fits=lambda hand: len(faces_shown(hand, size)) >= sets,
        worth=lambda hand: size * sum(faces_shown(hand, size)[:sets]),
    )


def _straight(size: str, short: str, faces: Hand) -> Category:
    return Category(
        id=f"{size}_straight",
        label=f"{size.title()} straight",
        short=short,
        description=f"Exactly {'-'.join(map(str, faces))}, for {sum(faces)}.",
        example=faces,
        fits=lambda hand: tuple(sorted(hand)) == faces,
        worth=sum,
    )


YATZY = Ruleset(
    id="yatzy",
    name="Yatzy",
    description="Fifteen rounds of the Scandinavian game, with pairs and an upper bonus of 50.",
    upper_bonus_tiers={63: 50},
    categories=(
        *UPPER_SECTION,
        _matching("One pair", "1P", "Your highest pair", (1, 3, 3, 5, 5), size=2),
        _matching("Two pairs", "2P", "Pairs of two faces", (1, 3, 3, 5, 5), size=2, sets=2),
        _matching("Three of a kind", "3x", "Three alike", (2, 4, 4, 4, 6), size=3),
        _matching("Four of a kind", "4x", "Four alike", (2, 6, 6, 6, 6), size=4),
        _straight("small", "SS", (1, 2, 3, 4, 5)),
        _straight("large", "LS", (2, 3, 4, 5, 6)),
        Category(
            id="full_house",
            label="Full house",
            short="FH",
            description="Three of one face and two of another. Add up all five dice.",
            example=(2, 2, 5, 5, 5),
            fits=is_full_house,
            worth=sum,
        ),
        CHANCE,
        Category(
            id=FIVE_OF_A_KIND,
            label="Yatzy",
            short="5x",
            description="Five alike, for 50.",
            example=(4, 4, 4, 4, 4),
            fits=is_five_of_a_kind,
            worth=lambda hand: 50,
        ),
    ),
)
