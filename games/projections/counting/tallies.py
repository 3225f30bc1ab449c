"""Count everyone's public games in each period: their sums, and a bitmap of who played.

A variant's players are numbered from 0 in the order of their first public cards that count. That
number is `Career.bit`, and is the player's bit in every bitmap of the variant.
"""

from collections import defaultdict
from collections.abc import Sequence

from games.models import Career, Scorecard, Tally
from games.projections import sums
from games.projections.counting.cards import Variant
from games.projections.counting.careers import History
from games.projections.ledger import Key, Ledger
from games.projections.periods import Period, day_of
from games.projections.statements import execute

_RENUMBER = """
    UPDATE {careers} kept SET bit = numbered.bit FROM (
        SELECT account_id, ruleset, loaded_dice, CASE WHEN position IS NOT NULL
            THEN row_number() OVER (ORDER BY position, seat) - 1 END AS bit
        FROM {careers} career LEFT JOIN LATERAL (
            SELECT position, seat FROM {cards} WHERE counted AND public
            AND (account_id, ruleset, loaded_dice)
                = (career.account_id, career.ruleset, career.loaded_dice)
            ORDER BY position LIMIT 1
        ) first_public_card ON true
        WHERE ruleset = %s AND loaded_dice = %s
    ) numbered
    WHERE (kept.account_id, kept.ruleset, kept.loaded_dice)
        = (numbered.account_id, numbered.ruleset, numbered.loaded_dice)
    AND kept.bit IS DISTINCT FROM numbered.bit
"""


def advance(ledger: Ledger, played: Sequence[tuple[Scorecard, Career]]) -> None:
    """Add new cards to the tallies, and give a career its `bit` with its first public card."""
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


def recount(
    ledger: Ledger,
    variant: Variant,
    removed: Sequence[Scorecard],
    added: Sequence[Scorecard],
    histories: Sequence[History],
) -> None:
    """Take some cards out of the tallies and put others in. `histories` are their players'."""
    changes = [(card, (-sums.decode(card.sums)).encode()) for card in removed if card.public]
    changes += [(card, card.sums) for card in added if card.public]
    if not changes:
        return
    tallies = ledger.fetch(Tally, (key for card, _ in changes for key in _keys(card).values()))
    for card, change in changes:
        for key in _keys(card).values():
            tallies[key].sums = sums.add_up([tallies[key].sums, change]).encode()
    ledger.save(Tally, tallies.values())
    ledger.delete(Tally, [each for each in tallies.values() if not sums.decode(each.sums).cards])

    # Players are renumbered only if the first public card of one of them may have changed.
    since = min(card.position for card, _ in changes)
    if not all(any(c.public and c.position < since for c in cards) for _, cards in histories):
        tables = {"careers": ledger.table(Career), "cards": ledger.table(Scorecard)}
        execute(_RENUMBER.format(**tables), variant)
    _move_bits(ledger, variant, histories)


def _move_bits(ledger: Ledger, variant: Variant, histories: Sequence[History]) -> None:
    """Cut these players' old bits out of the variant's bitmaps, and insert their new ones.

    The other players keep their order, so this also shifts each of them to their new number.
    """
    old_bits = [career.bit for career, _ in histories if career.bit is not None]
    renumbered = ledger.fetch(Career, (career.pk for career, _ in histories))
    periods_played = {
        bit: {key for card in cards if card.public for key in _keys(card).values()}
        for career, cards in histories
        if (bit := renumbered[career.pk].bit) is not None
    }
    changed = []
    for tally in ledger.select(Tally, "ruleset = %s AND loaded_dice = %s", variant):
        bitmap = int(tally.players, 16)
        for bit in sorted(old_bits, reverse=True):
            bitmap = _without_bit(bitmap, bit)
        for bit in sorted(periods_played):
            bitmap = _with_bit(bitmap, bit, is_set=tally.pk in periods_played[bit])
        if tally.players != f"{bitmap:x}":
            tally.players = f"{bitmap:x}"
            changed.append(tally)
    ledger.save(Tally, changed)


def _without_bit(bitmap: int, bit: int) -> int:
    """Cut one bit out, and shift the higher ones down."""
    higher, lower = bitmap >> bit, bitmap & ((1 << bit) - 1)
    return (higher >> 1) << bit | lower


def _with_bit(bitmap: int, bit: int, *, is_set: bool) -> int:
    """Insert one bit, and shift the higher ones up."""
    higher, lower = bitmap >> bit, bitmap & ((1 << bit) - 1)
    return (higher << 1 | is_set) << bit | lower


def _keys(card: Scorecard) -> dict[Period, Key]:
    day = day_of(card.ended_at)
    return {each: (each, each.start(day), card.ruleset, card.loaded_dice) for each in Period}
