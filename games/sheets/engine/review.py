"""Work out what each decision cost, for the turns of a sheet whose dice are known."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from games.rules.dice import Hand
from games.sheets.engine.entries import Entry, score
from games.sheets.engine.state import Sheet
from games.solver.grades import Grade, grade
from games.solver.moves import DECIMALS, Move
from games.solver.table import Table
from games.solver.turns import SolvedTurn, solve_turns


class SheetDecision(Struct, frozen=True, kw_only=True):
    """One decision of the turn that filled `category`, compared with the best move for points.

    `dice` and `rolls_left` are what the player faced. If the turn's earlier rolls are unknown,
    `rolls_left` is 0, so the box is compared only with the other boxes.
    """

    category: str
    round: int
    dice: Hand
    rolls_left: int
    move: Move
    best: Move
    points_lost: float
    grade: Grade


class SheetPlayerReview(Struct, frozen=True, kw_only=True):
    """One player's decisions.

    A turn is skipped if it has no dice, or if the ruleset's order or joker did not allow its box.
    """

    number: int
    name: str
    points_lost: float
    turns_reviewed: int
    turns_skipped: int
    decisions: list[SheetDecision]


def review(table: Table | None, sheet: Sheet, number: int, name: str) -> SheetPlayerReview:
    """Review one player's card. `table` may be None if none of its entries has dice."""
    ruleset, entries = sheet.ruleset, sheet.entries[number - 1]
    turns, cards = [], []
    for place, (box, entry) in enumerate(entries.items()):
        if entry.dice:
            card = score(ruleset, dict(islice(entries.items(), place)))
            if box in ruleset.placements(card.boxes, entry.dice):
                turns.append((box, entry, entry.dice))
                cards.append(card)
    solved = solve_turns(table, cards, ruleset.rolls_per_turn - 1) if table else []
    decisions = [
        decision
        for turn, played in zip(solved, turns, strict=True)
        for decision in _judge_turn(turn, *played, ruleset.rolls_per_turn)
    ]
    return SheetPlayerReview(
        number=number,
        name=name,
        points_lost=round(sum((each.points_lost for each in decisions), 0.0), DECIMALS),
        turns_reviewed=len(turns),
        turns_skipped=len(entries) - len(turns),
        decisions=decisions,
    )


def _judge_turn(
    turn: SolvedTurn, box: str, entry: Entry, final: Hand, rolls_per_turn: int
) -> Iterator[SheetDecision]:
    def judge(dice: Hand, rolls_left: int, move: Move) -> SheetDecision:
        best = turn.best(dice, rolls_left)
        lost = round(best.expected_remaining - move.expected_remaining, DECIMALS)
        return SheetDecision(
            category=box,
            round=len(turn.card.boxes) + 1,
            dice=dice,
            rolls_left=rolls_left,
            move=move,
            best=best if lost else move,
            points_lost=lost,
            grade=grade(lost),
        )

    rolls_left = 0 if entry.rolls is None else rolls_per_turn - 1
    for roll in entry.rolls or ():
        yield judge(roll.dice, rolls_left, turn.roll(roll.dice, rolls_left, roll.keep, None))
        rolls_left -= 1
    yield judge(final, rolls_left, turn.score(final, box))
