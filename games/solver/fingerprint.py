"""A name for what a ruleset does, so that a table is never used with other rules than its own."""

from functools import cache
from hashlib import sha256
from itertools import combinations

import msgspec

from games.rules.categories import UPPER_IDS
from games.rules.dice import HANDS, face_odds
from games.rules.ruleset import Ruleset
from games.solver.rolls import loadings
from games.solver.scoring import FIVE_ALIKE, unlocks

FORMAT = 1  # raise this when a table's layout or meaning changes


@cache
def fingerprint(ruleset: Ruleset, loaded_dice: bool) -> str:
    """A hash of the rules' answers, not of their text: rewording a box keeps its table."""
    boxes = ruleset.category_ids
    # Asking about jokers on every card would take seconds. These show how any two boxes interact.
    few = [set(some) for count in range(3) for some in combinations(boxes, count)]
    cards = few + [set(boxes) - some for some in few]
    most = sum(max(ruleset.possible_points[box]) for box in UPPER_IDS)
    answers = (
        FORMAT,
        [face_odds(face) for face in loadings(loaded_dice)],
        [
            (box, points, unlocks(ruleset, box, points, hand))
            for hand in HANDS
            for box, points in ruleset.placements((), hand).items()
        ],
        [ruleset.placements(filled, hand) for filled in cards for hand in FIVE_ALIKE],
        [ruleset.upper_bonus(subtotal) for subtotal in range(most + 1)],
        ruleset.five_of_a_kind_bonus and ruleset.five_of_a_kind_bonus.points,
    )
    return sha256(msgspec.json.encode(answers)).hexdigest()[:16]
