"""Hizee: fifteen boxes, coloured dice, a joker, three bonus tiers and loaded dice."""

from dataclasses import replace

from games.rules.categories import CHANCE, FIVE_OF_A_KIND, UPPER_SECTION, Category
from games.rules.dice import Hand, faces_shown, has_alike, has_run, is_five_of_a_kind, is_full_house
from games.rules.five_of_a_kind import FiveOfAKindBonus, Joker, box_is_scored
from games.rules.ruleset import Ruleset

COLORS = {1: "black", 2: "red", 3: "green", 4: "green", 5: "red", 6: "black"}


def _one_color(faces: Hand) -> bool:
    return len({COLORS[face] for face in faces}) == 1


def _two_pairs_of_one_color(hand: Hand) -> bool:
    pairs = tuple(faces_shown(hand, 2))
    return has_alike(hand, 4) or (len(pairs) == 2 and _one_color(pairs))


HIZEE = Ruleset(
    id="hizee",
    name="Hizee",
    description="Fifteen rounds with coloured dice, a joker and three tiers of upper bonus.",
    upper_bonus_tiers={63: 35, 70: 55, 77: 75},
    face_colors=COLORS,
    allows_loaded_dice=True,
    five_of_a_kind_bonus=FiveOfAKindBonus(
        points=100,
        description="While the Hizee box holds 55 or more, each further five of a kind pays 100.",
        unlocked=box_is_scored,
    ),
    joker=Joker(
        "Five alike are a joker once both the Hizee box and the upper box of their face are "
        "filled. A joker may take any open box, and counts as either full house or the straight."
    ),
    categories=(
        *UPPER_SECTION,
        Category(
            id="two_pairs_same_color",
            label="Two pairs, same colour",
            short="2P*",
            description="Two pairs of one colour, or four alike. Add up all five dice.",
            example=(3, 3, 4, 4, 6),
            fits=_two_pairs_of_one_color,
            worth=sum,
        ),
        Category(
            id="three_of_a_kind",
            label="Three of a kind",
            short="3K",
            description="At least three alike. Add up all five dice.",
            example=(1, 4, 5, 5, 5),
            fits=lambda hand: has_alike(hand, 3),
            worth=sum,
        ),
        Category(
            id="four_of_a_kind",
            label="Four of a kind",
            short="4K",
            description="At least four alike, for 15 plus all five dice.",
            example=(2, 6, 6, 6, 6),
            fits=lambda hand: has_alike(hand, 4),
            worth=lambda hand: 15 + sum(hand),
        ),
        Category(
            id="full_house",
            label="Full house",
            short="FH",
            description="Three of one face and two of another, for 10 plus all five dice.",
            example=(2, 2, 6, 6, 6),
            fits=is_full_house,
            worth=lambda hand: 10 + sum(hand),
            takes_joker=True,
        ),
        Category(
            id="full_house_same_color",
            label="Full house, same colour",
            short="FH*",
            description="A full house in one colour, for 20 plus all five dice.",
            example=(2, 2, 5, 5, 5),
            fits=lambda hand: is_full_house(hand) and _one_color(hand),
            worth=lambda hand: 20 + sum(hand),
            takes_joker=True,
        ),
        Category(
            id="flush",
            label="Flush",
            short="FL*",
            description="All five dice of one colour, for 35.",
            example=(1, 6, 6, 6, 6),
            fits=_one_color,
            worth=lambda hand: 35,
        ),
        Category(
            id="large_straight",
            label="Large straight",
            short="LG",
            description="Five faces in a row, for 45.",
            example=(1, 2, 3, 4, 5),
            fits=lambda hand: has_run(hand, 5),
            worth=lambda hand: 45,
            takes_joker=True,
        ),
        replace(CHANCE, short="CH"),
        Category(
            id=FIVE_OF_A_KIND,
            label="Hizee",
            short="HZ",
            description="Five alike, for 50 plus all five dice.",
            example=(4, 4, 4, 4, 4),
            fits=is_five_of_a_kind,
            worth=lambda hand: 50 + sum(hand),
        ),
    ),
)
