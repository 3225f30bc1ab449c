import pytest

from games.rules import RULESETS
from games.rules.card import Card, Option
from games.rules.categories import UPPER_IDS
from games.rules.positions import ImpossibleCard, card_with
from tests.table import hand


def options(name, dice, had_five=False, **boxes):
    card = Card(boxes, had_five_of_a_kind=had_five)
    return {option.category: option for option in RULESETS[name].options(card, hand(dice))}


def points(name, dice, **boxes):
    return {box: option.points for box, option in options(name, dice, **boxes).items()}


@pytest.mark.parametrize(
    ("name", "bonuses"),
    [
        ("lucky_dice", {62: 0, 63: 35, 105: 35}),
        ("classic", {62: 0, 63: 35}),
        ("yatzy", {62: 0, 63: 50}),
        ("hizee", {62: 0, 63: 35, 69: 35, 70: 55, 76: 55, 77: 75, 105: 75}),
    ],
)
def test_both_sides_of_each_upper_tier(name, bonuses):
    assert {subtotal: RULESETS[name].upper_bonus(subtotal) for subtotal in bonuses} == bonuses


def test_the_upper_bonus_comes_at_once_and_steps_up():
    sixty = {"sixes": 24, "fives": 20, "fours": 16}
    assert options("hizee", "11256", **sixty)["ones"].upper_bonus == 0
    assert options("hizee", "11156", **sixty)["ones"].upper_bonus == 35
    assert options("hizee", "33331", **sixty)["threes"].upper_bonus == 55
    assert options("hizee", "33321", **sixty, ones=3)["threes"].upper_bonus == 20
    assert options("hizee", "33333", **sixty, ones=3)["threes"].upper_bonus == 40
    assert options("hizee", "33333", **sixty)["chance"].upper_bonus == 0


class TestLuckyDice:
    def test_the_first_five_of_a_kind_pays_nothing_but_counts_wherever_it_goes(self):
        first = options("lucky_dice", "22222")["sixes"]
        assert first == Option("sixes", 0, 0, 0)
        assert Card().fill(first, hand("22222")).had_five_of_a_kind

    @pytest.mark.parametrize("boxes", [{}, {"five_of_a_kind": 0}, {"five_of_a_kind": 50}])
    def test_later_ones_pay_100_in_any_box_whatever_the_5x_box_holds(self, boxes):
        later = options("lucky_dice", "22222", had_five=True, **boxes)
        assert {option.five_of_a_kind_bonus for option in later.values()} == {100}

    def test_four_alike_pay_no_bonus(self):
        assert options("lucky_dice", "22223", had_five=True)["twos"].five_of_a_kind_bonus == 0

    def test_there_is_no_joker(self):
        scored = points("lucky_dice", "22222", five_of_a_kind=50, twos=6)
        assert scored["full_house"] == scored["small_straight"] == scored["large_straight"] == 0


class TestHizee:
    @pytest.mark.parametrize("hizee", [0, 60])
    def test_a_joker_fits_both_full_houses_and_the_straight(self, hizee):
        scored = points("hizee", "44444", five_of_a_kind=hizee, fours=8)
        assert (scored["full_house"], scored["full_house_same_color"]) == (30, 40)
        assert (scored["large_straight"], scored["flush"], scored["ones"]) == (45, 35, 0)

    @pytest.mark.parametrize("boxes", [{"five_of_a_kind": 60}, {"fours": 8}])
    def test_a_joker_needs_both_boxes_filled_and_forces_nothing(self, boxes):
        scored = points("hizee", "44444", **boxes)
        assert scored["full_house"] == scored["large_straight"] == 0
        assert len(scored) == 14

    @pytest.mark.parametrize(
        ("boxes", "bonus"), [({}, 0), ({"five_of_a_kind": 0}, 0), ({"five_of_a_kind": 55}, 100)]
    )
    def test_the_bonus_needs_a_scored_hizee_box_but_no_joker(self, boxes, bonus):
        assert options("hizee", "44444", True, **boxes)["ones"].five_of_a_kind_bonus == bonus


class TestClassic:
    def test_a_joker_must_take_its_upper_box(self):
        assert points("classic", "44444", five_of_a_kind=0) == {"fours": 20}

    def test_then_a_lower_box_in_full(self):
        assert points("classic", "44444", five_of_a_kind=50, fours=8) == {
            "three_of_a_kind": 20,
            "four_of_a_kind": 20,
            "chance": 20,
            "full_house": 25,
            "small_straight": 30,
            "large_straight": 40,
        }

    def test_then_an_upper_box_for_0(self):
        lower = dict.fromkeys(set(RULESETS["classic"].category_ids) - UPPER_IDS, 0)
        assert points("classic", "44444", **lower, fours=8, ones=1, twos=2, threes=3) == {
            "fives": 0,
            "sixes": 0,
        }

    @pytest.mark.parametrize(("held", "bonus"), [(0, 0), (50, 100)])
    def test_the_bonus_needs_50_in_the_box(self, held, bonus):
        option = options("classic", "44444", True, five_of_a_kind=held)["fours"]
        assert option.five_of_a_kind_bonus == bonus


def test_yatzy_has_neither_joker_nor_bonus():
    assert options("yatzy", "44444", True, five_of_a_kind=50, fours=8)["full_house"].gain == 0


def test_the_total_adds_both_sections_and_both_bonuses():
    assert Card({"sixes": 18, "chance": 20}, upper_bonus=35, five_of_a_kind_bonus=100).total == 173


@pytest.mark.parametrize("boxes", [{"twos": 3}, {"full_house": 30}, {"chance": 0}, {"flush": 35}])
def test_impossible_cards(boxes):
    with pytest.raises(ImpossibleCard):
        card_with(RULESETS["lucky_dice"], boxes)


def test_a_box_can_hold_what_only_a_joker_scores():
    assert card_with(RULESETS["hizee"], {"full_house": 40}).total == 40
