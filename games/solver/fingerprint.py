"""Identify the rules of a table, so that it is never used with other rules."""

from hashlib import sha256
from itertools import combinations

import msgspec

from games.rules.categories import UPPER_IDS
from games.rules.dice import HANDS, ROLLS_PER_TURN, face_odds
from games.rules.document import Order
from games.rules.ruleset import Ruleset
from games.solver.rolls import loadings
from games.solver.scoring import FIVE_ALIKE, unlocks
from games.solver.sharing import is_house, per_ruleset

FORMAT = 1  # Raise this when a table's layout or meaning changes.


def fingerprint(ruleset: Ruleset, loaded_dice: bool) -> str:
    """Hash how the rules score, not how they are worded, so that rewording keeps a table valid.

    House rules are hashed whole. Other rulesets may have no document, so they are sampled, which
    is enough to notice a change but could not tell apart all the rules that strangers might write.
    """
    if is_house(ruleset):
        return sha256(f"{FORMAT} {loaded_dice} {ruleset.digest}".encode()).hexdigest()[:32]
    return _sampled(ruleset, loaded_dice)


@per_ruleset
def _sampled(ruleset: Ruleset, loaded_dice: bool) -> str:
    boxes = ruleset.category_ids
    # Scoring five alike on every possible card would take seconds. So sample the cards with at most
    # two boxes filled, or at most two open, which show how any two boxes interact.
    few = [set(some) for count in range(3) for some in combinations(boxes, count)]
    cards = few + [set(boxes) - some for some in few]
    most = sum(max(ruleset.possible_points[box]) for box in UPPER_IDS)
    answers = [
        FORMAT,
        [face_odds(face) for face in loadings(loaded_dice)],
        [
            (box, points, unlocks(ruleset, box, points, hand))
            for hand in HANDS
            for box, points in ruleset.placements((), hand, any_box=True).items()
        ],
        [ruleset.placements(filled, hand) for filled in cards for hand in FIVE_ALIKE],
        [ruleset.upper_bonus(subtotal) for subtotal in range(most + 1)],
        ruleset.five_of_a_kind_bonus and ruleset.five_of_a_kind_bonus.points,
    ]
    # Added only if unusual, so that the files of released rulesets keep their names.
    if (turns := (ruleset.rolls_per_turn, ruleset.order)) != (ROLLS_PER_TURN, Order.FREE):
        answers.append(turns)
    return sha256(msgspec.json.encode(answers)).hexdigest()[:16]
