"""Tell the builds that take seconds from those that may take minutes, by their rules alone."""

from games.projections.tables import Wanted
from games.rules.categories import UPPER_SECTION

# Work is counted in rolls, each solved for one row of a table.
SCORING_WORK = 2  # Choosing a box takes about as long as two rolls.
LOADED_DICE_FACTOR = 3
MOST_CHEAP_WORK = 2**9 * (3 + SCORING_WORK)  # that of `yatzy`: nine lower boxes and three rolls


def is_costly(wanted: Wanted) -> bool:
    ruleset, loaded_dice, spreads = wanted
    if spreads:  # Their time grows with the points too, and they may need the table rebuilt.
        return True
    rows = 1 << (ruleset.rounds - len(UPPER_SECTION) + bool(ruleset.five_of_a_kind_bonus))
    rolls = ruleset.rolls_per_turn * (LOADED_DICE_FACTOR if loaded_dice else 1)
    return rows * (rolls + SCORING_WORK) > MOST_CHEAP_WORK
