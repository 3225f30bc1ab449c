"""Look up the points that a card can still expect, between turns."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from games.rules.card import Card
from games.rules.ruleset import Ruleset
from games.solver.arrays import Values
from games.solver.layout import CardStates
from games.solver.rolls import keep_values
from games.solver.scoring import scoring_for


class Forecast(ABC):
    """An estimate of the points that later turns will bring, used to rank this turn's moves."""

    def __init__(self, ruleset: Ruleset, loaded_dice: bool) -> None:
        self.ruleset = ruleset
        self.loaded_dice = loaded_dice
        self.scoring = scoring_for(ruleset)

    @abstractmethod
    def remaining(self, standings: CardStates) -> Values:
        """Return the points still to come from each card state, including unearned bonuses."""

    def keep_values(self, final: Values) -> Iterator[Values]:
        """Call `rolls.keep_values` with this game's dice mode and number of rolls."""
        return keep_values(final, self.loaded_dice, self.ruleset.rolls_per_turn)

    def expected_remaining(self, card: Card) -> float:
        return float(self.remaining(self.scoring.layout.standings([card]))[0])


class Table(Forecast):
    """The exact forecast, which holds the expected points of perfect play for every card state."""

    def __init__(self, ruleset: Ruleset, loaded_dice: bool, values: Values) -> None:
        super().__init__(ruleset, loaded_dice)
        self.values = values

    def remaining(self, standings: CardStates) -> Values:
        return self.values.take(self.scoring.layout.places(standings))

    def suits(self, ruleset: Ruleset, loaded_dice: bool) -> bool:
        """Say whether this is the table for a game with these rules and this dice mode."""
        return self.ruleset.plays_like(ruleset) and self.loaded_dice == loaded_dice
