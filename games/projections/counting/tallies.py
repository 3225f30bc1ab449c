"""The sums and the players of everyone's public games, for each period."""

from collections import defaultdict
from collections.abc import Sequence

from games.models import Career, Scorecard, Tally
from games.projections import sums
from games.projections.ledger import Key, Ledger
from games.projections.periods import Period, day_of


def advance(ledger: Ledger, played: Sequence[tuple[Scorecard, Career]]) -> None:
    """Also gives a career its `bit`, with its first public game."""
    public = [(card, career, _keys(card)) for card, career in played if card.public]
    tallies = ledger.fetch(Tally, (key for _, _, keys in public for key in keys.values()))
    players = {key: int(tally.players, 16) for key, tally in tallies.items()}
    added: defaultdict[Key, list[str]] = defaultdict(list)
    for card, career, keys in public:
        if career.bit is None:
            career.bit = players[keys[Period.ALL]].bit_length()
        for key in keys.values():
            players[key] |= 1 << career.bit
            added[key].append(card.sums)
    for key, tally in tallies.items():
        tally.sums = sums.add_up([tally.sums, *added[key]]).encode()
        tally.players = f"{players[key]:x}"
    ledger.save(Tally, tallies.values())


def _keys(card: Scorecard) -> dict[Period, Key]:
    day = day_of(card.ended_at)
    return {each: (each, each.start(day), card.ruleset, card.loaded_dice) for each in Period}
