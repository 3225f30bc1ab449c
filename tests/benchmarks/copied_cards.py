"""Count a site of copies into the boards and stats, several times faster than a rebuild would.

The product does the counting, but in large batches and with one process for each variant, and a
copy's scorecards are made from those of an earlier copy instead of from its events.
"""

import sys
from copy import copy
from unittest.mock import patch

import django

BATCH = 20_000

_GAMES = """
    SELECT position, game_id, commitment, game.ended_at, player_ids
    FROM games_outbox JOIN games_game game ON game.id = game_id,
    LATERAL (SELECT state->>'commitment' AS commitment) original
    WHERE ruleset = %s AND loaded_dice = %s ORDER BY position
"""


def count_variant(ruleset, loaded_dice):
    # These need Django, which the benchmarks' own process does not set up.
    from django.db import transaction

    from games.management.garbage import collect_rarely
    from games.projections import aggregates
    from games.projections.counting import batches, cards
    from games.projections.ledger import LIVE
    from games.projections.statements import execute

    collect_rarely()
    games = execute(_GAMES, [ruleset, loaded_dice])
    examples = {commitment: (position, game_id) for position, game_id, commitment, *_ in games}
    like = dict(zip(examples, cards.results_of(list(examples.values())), strict=True))

    def result_of(position, game_id, commitment, ended_at, players):
        copies = [copy(card) for card in like[commitment].cards]
        for card in copies:
            card.position, card.game_id, card.ended_at = position, game_id, ended_at
            card.account_id = card.account_id and players[card.seat - 1]
        return cards.Result(position, like[commitment].game, copies)

    execute("SET enable_seqscan = off")  # The other processes fill the tables meanwhile.
    for start in range(0, len(games), BATCH):
        results = [result_of(*game) for game in games[start : start + BATCH]]
        with transaction.atomic(), patch.object(cards, "results_of", return_value=results):
            batches.count(LIVE, [])
    aggregates.stamp()


if __name__ == "__main__":
    django.setup()
    count_variant(sys.argv[1], sys.argv[2] == "True")
