"""Lucky Dice: thirteen boxes, no joker, and 100 for every five of a kind after the first."""

from games.rules.categories import CHANCE, FIVE_OF_A_KIND, UPPER_SECTION, Category
from games.rules.dice import has_alike, has_run, is_five_of_a_kind, is_full_house
from games.rules.five_of_a_kind import FiveOfAKindBonus
from games.rules.ruleset import Ruleset

LUCKY_DICE = Ruleset(
    id="lucky_dice",
    name="Lucky Dice",
    description="Thirteen rounds. Every five of a kind after your first pays 100.",
    upper_bonus_tiers={63: 35},
    five_of_a_kind_bonus=FiveOfAKindBonus(
        points=100,
        description="Each five of a kind after your first pays 100, whichever boxes they went in.",
        unlocked=lambda card: card.had_five_of_a_kind,
    ),
    categories=(
        *UPPER_SECTION,
        Category(
            id="three_of_a_kind",
            label="Three of a kind",
            short="3x",
            description="At least three alike. Add up all five dice.",
            example=(3, 3, 3, 4, 5),
            fits=lambda hand: has_alike(hand, 3),
            worth=sum,
        ),
        Category(
            id="four_of_a_kind",
            label="Four of a kind",
            short="4x",
            description="At least four alike. Add up all five dice.",
            example=(2, 6, 6, 6, 6),
            fits=lambda hand: has_alike(hand, 4),
            worth=sum,
        ),
        Category(
            id=FIVE_OF_A_KIND,
            label="Five of a kind",
            short="5x",
            description="Five alike, for 50.",
            example=(4, 4, 4, 4, 4),
            fits=is_five_of_a_kind,
            worth=lambda hand: 50,
        ),
        Category(
            id="full_house",
            label="Full house",
            short="FH",
            description="Three of one face and two of another, for 25.",
            example=(2, 2, 5, 5, 5),
            fits=is_full_house,
            worth=lambda hand: 25,
        ),
        Category(
            id="small_straight",
            label="Small straight",
            short="SS",
            description="Four faces in a row, for 30.",
            example=(1, 2, 3, 4, 6),
            fits=lambda hand: has_run(hand, 4),
            worth=lambda hand: 30,
        ),
        Category(
            id="large_straight",
            label="Large straight",
            short="LS",
            description="Five faces in a row, for 40.",
            example=(2, 3, 4, 5, 6),
            fits=lambda hand: has_run(hand, 5),
            worth=lambda hand: 40,
        ),
        CHANCE,
    ),
)
