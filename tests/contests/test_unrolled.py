"""A card in which the player never rolled is no result."""

from tests.contests.steps import at, close, host, play, score, table, total


def test_resigning_a_daily_unrolled_earns_no_rank_and_no_streak(ada):
    daily = ada.read("/daily/lucky_dice")
    score(ada, daily, turns=0)
    after = ada.read(at(daily))
    assert (table(ada, daily), after["me"]["rank"], after["daily_streak"]) == ([], None, 0)


def test_a_card_that_the_close_ends_counts_only_if_it_was_rolled(ada, bob, cy):
    contest = host(ada, games=2)
    play(ada, contest)
    bob.do(play(bob, contest), "roll")
    scored = score(cy, contest)
    play(cy, contest)
    close(contest)
    assert table(ada, contest) == [(1, "cyd", total(scored)), (2, "bob", 0)]
    assert cy.read(at(contest))["me"]["games"] == 1
