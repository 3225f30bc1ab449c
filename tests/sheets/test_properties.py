"""A sheet's cards depend only on the entries that stand, and agree with the game engine's."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.commands import Score
from games.engine.events import CategoryScored
from games.rules import RULESETS
from games.sheets.engine.commands import Clear, Enter, Refusal, Undo
from games.sheets.engine.decide import decide
from games.sheets.engine.events import SheetCreated
from games.sheets.engine.evolve import begin, evolve, fold
from games.sheets.engine.state import SheetStatus
from tests.table import Table

PLAYERS = 2
FIVE_ALIKE = st.integers(1, 6).map(lambda face: (face,) * 5)
DICE = FIVE_ALIKE | st.tuples(*[st.integers(1, 6)] * 5)


def commands_for(ruleset):
    # Favour the boxes that bonuses and jokers rest on, so that changes to them are common.
    boxes = st.sampled_from(ruleset.category_ids) | st.sampled_from(["five_of_a_kind", "sixes"])
    players, replace = st.integers(1, PLAYERS), st.booleans()

    def with_points(box):
        points = st.sampled_from(sorted(ruleset.possible_points[box] | {0}))
        struck = st.builds(
            Enter, players, st.just(box), points=st.just(0), five_alike=st.just(True)
        )
        return st.builds(Enter, players, st.just(box), points=points, replace=replace) | struck

    with_dice = st.builds(Enter, players, boxes, dice=DICE, replace=replace)
    clear = st.builds(Clear, players, boxes)
    command = st.one_of(with_dice, with_dice, boxes.flatmap(with_points), clear, st.just(Undo()))
    return st.lists(command, min_size=15, max_size=60)


def give(sheet, commands):
    facts = []
    for command in commands:
        facts.append(decide(sheet, command))
        sheet = evolve(sheet, facts[-1])
    return sheet, facts


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_entries_corrections_and_undos_give_the_cards_of_the_final_entries(ruleset):
    created = SheetCreated(ruleset.id, PLAYERS)

    @settings(max_examples=25)
    @given(commands_for(ruleset))
    def check(commands):
        # The model is a copy of the paper after each change. An undo goes back one copy.
        sheet, facts, papers = begin(created), [created], [{}]
        for command in commands:
            paper, box = dict(papers[-1]), command != Undo() and (command.player, command.category)
            if command == Undo():
                is_allowed, after = len(papers) > 1, papers[:-1]
            elif isinstance(command, Clear):
                is_allowed, after = bool(paper.pop(box, None)), [*papers, paper]
            else:
                is_allowed = command.replace or box not in paper
                after = [*papers, paper | {box: command}]
            if not is_allowed:
                with pytest.raises(Refusal):
                    decide(sheet, command)
                continue
            sheet, [fact] = give(sheet, [command])
            facts, papers = [*facts, fact], after

            afresh, _ = give(begin(created), papers[-1].values())
            assert sheet.cards == afresh.cards
            assert [list(card.boxes) for card in sheet.cards] == [
                [box for player, box in papers[-1] if player == number] for number in (1, 2)
            ]
        stored = [msgspec.json.decode(msgspec.json.encode(each), type=type(each)) for each in facts]
        assert fold(stored) == sheet

    check()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_sheet_fed_a_games_dice_ends_with_that_games_cards(ruleset):
    bonuses = jokers = 0
    for seed in range(40):
        chance, table = random.Random(seed), Table(ruleset, "me local")
        while table.game.turn:
            if chance.random() < 0.6:
                table.play_turn()
            else:  # Fair dice would seldom reach the rules for five alike.
                table.deal(str(chance.randint(1, 6)) * 5)
                table.do(Score(chance.choice(table.game.options).category))
        scored = [event for event in table.events if isinstance(event.data, CategoryScored)]

        sheet, _ = give(
            begin(SheetCreated(ruleset, PLAYERS)),
            [Enter(each.seat, each.data.category, dice=each.data.dice) for each in scored],
        )

        assert sheet.cards == [seat.card for seat in table.game.seats]
        assert sheet.ranks == [seat.rank for seat in table.game.seats]
        assert sheet.status is SheetStatus.FINISHED
        bonuses += sum(card.five_of_a_kind_bonus for card in sheet.cards)
        jokers += sum(
            each.data.category == "large_straight" and len(set(each.data.dice)) == 1
            for each in scored
            if each.data.option.points
        )
    assert bool(bonuses) == bool(RULESETS[ruleset].five_of_a_kind_bonus)
    assert bool(jokers) == bool(RULESETS[ruleset].joker)
