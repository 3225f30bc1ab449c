"""The sums of everyone's public games, for each period."""

from collections import defaultdict
from collections.abc import Sequence

from games.models import Scorecard, Standing, Tally
from games.projections import sums
from games.projections.ledger import Key, Ledger
from games.projections.periods import Period, day_of


def advance(ledger: Ledger, cards: Sequence[Scorecard], newcomers: Sequence[Standing]) -> None:
    added: defaultdict[Key, list[str]] = defaultdict(list)
    for card in cards:
        if card.public:
            day = day_of(card.ended_at)
            for period in Period:
                added[period, period.start(day), card.ruleset, card.loaded_dice].append(card.sums)
    tallies = ledger.fetch(Tally, added)
    for key, tally in tallies.items():
        tally.sums = sums.add_up([tally.sums, *added[key]]).encode()
    for each in newcomers:
        tallies[each.period, each.start, each.ruleset, each.loaded_dice].players += 1
    ledger.save(Tally, tallies.values())
