"""Cards and whole games for the solver's tests and benchmark."""

from dataclasses import replace
from hashlib import sha256
from math import sqrt
from statistics import fmean, stdev

import pytest

from games.engine.commands import Keep, Resign, Roll, Score
from games.rules import RULESETS
from games.rules.card import Card
from games.rules.categories import UPPER_IDS
from games.rules.dice import DICE, FACES, POSITIONS
from games.rules.positions import card_with
from games.solver.bots import Position, choose
from tests.table import Table

SHORT_HIZEE = replace(
    RULESETS["hizee"],
    id="short_hizee",
    categories=tuple(
        box
        for box in RULESETS["hizee"].categories
        if box.id in UPPER_IDS | {"large_straight", "five_of_a_kind"}
    ),
)

EVERY_VARIANT = [
    ("classic", False),
    ("lucky_dice", False),
    pytest.param("yatzy", False, marks=pytest.mark.slow),
    pytest.param("hizee", False, marks=pytest.mark.slow),
    pytest.param("hizee", True, marks=pytest.mark.slow),
]


def new_game(ruleset, loaded_dice, seed, seats="me", **settings):
    secret = sha256(str(seed).encode()).digest()
    return Table(ruleset, seats, secret=secret, loaded_dice=loaded_dice, **settings)


def play_as_bot(level, play, table=None):
    while play.game.turn:
        play.do(choose(level, Position.from_game(play.game), table))
    return play


def mean_score(level, ruleset, loaded_dice, table, games):
    """The mean of so many seeded solo games, and its standard error."""
    plays = (new_game(ruleset, loaded_dice, seed) for seed in range(games))
    totals = [play_as_bot(level, play, table).game.seat(1).card.total for play in plays]
    return fmean(totals), stdev(totals) / sqrt(games)


def play_at_random(play, random):
    """Any legal moves, with timeouts and the odd resignation."""
    while turn := play.game.turn:
        chance = random.random()
        keep = tuple(random.sample(POSITIONS, random.randrange(DICE))) if turn.dice else ()
        if chance < 0.04:
            play.wait(seconds=play.game.turn_seconds)
        elif chance < 0.043:
            play.do(Resign(turn.seat))
        elif turn.dice and (chance < 0.3 or not turn.rolls_left):
            play.do(Score(random.choice(play.game.options).category))
        elif turn.dice and chance < 0.4:
            play.do(Keep(keep))
        else:
            face = random.choice([None, *FACES]) if play.game.loaded_dice else None
            play.do(Roll(random.choice([keep, keep, None]), face))
    return play


def to_the_last_turn(play, lead):
    """The cards are level, but that all but the last seat have filled `chance` from `lead`."""
    for box in play.game.ruleset.category_ids[:-1]:
        for _ in play.game.seats:
            play.deal("22446" if box in ("ones", "threes", "fives") else "11335")
            play.do(Score(box))
    for _ in play.game.seats[1:]:
        play.deal(lead)
        play.do(Score("chance"))
    return play


def card_with_open(ruleset, *open_boxes, **points):
    """A card with the least in every box that is not named."""
    possible = ruleset.possible_points
    least = {box: min(possible[box]) for box in possible if box not in open_boxes}
    return card_with(ruleset, least | points)


def random_card(ruleset, open_boxes, random):
    """A card that play could reach, rich in sets so that the bonuses are often at stake."""
    card = Card()
    while len(card.boxes) < ruleset.rounds - open_boxes:
        hand = random_hand(random)
        options = ruleset.options(card, hand)
        best = max(options, key=lambda option: option.points * (1 + (option.category in UPPER_IDS)))
        card = card.fill(random.choice([best, best, random.choice(options)]), hand)
    return card


def random_positions(ruleset, random):
    """The dice and the rolls left, for each moment of a turn."""
    rolls = ruleset.rolls_per_turn
    return [(None, rolls), *((random_hand(random), left) for left in range(rolls))]


def random_hand(random):
    alike = random.choice([0, 3, 4, 5])
    dice = [random.choice(FACES)] * alike + random.choices(FACES, k=DICE - alike)
    return tuple(random.sample(dice, DICE))
