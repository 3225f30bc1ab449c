"""The `analytics` schema, which exports read too. docs/analytics.md describes every column.

Each view holds ended public games only. It is a security barrier, or a condition of the reader's
could be tried on a private row first, and give it away in an error message.
"""

from django.db import migrations

BOXES = """
    ones twos threes fours fives sixes one_pair two_pairs two_pairs_same_color three_of_a_kind
    four_of_a_kind full_house full_house_same_color flush small_straight large_straight chance
    five_of_a_kind
"""
BOX_COLUMNS = ", ".join(f"(boxes ->> '{box}')::int AS {box}" for box in BOXES.split())
DICE = ", ".join(f"(data -> 'dice' ->> {n})::int AS die_{n + 1}" for n in range(5))
KEPT = ", ".join(f"data -> 'kept' @> '{n}' AS kept_{n + 1}" for n in range(5))

GAME = "card.position, card.game_id, card.ruleset, card.loaded_dice, card.ended_at"
SEAT = f"{GAME}, card.seat, card.kind, card.account_id, username"
CARDS = "games_scorecard card LEFT JOIN accounts_account account ON account.id = card.account_id"

VIEWS = {
    "games": f"""
        SELECT {GAME}, card.status, created_at, (state ->> 'started_at')::timestamptz AS started_at,
            jsonb_array_length(state -> 'seats') AS seats,
            state -> 'seats' @> '[{{"rated": true}}]' AS rated,
            (SELECT max(total)::int FROM games_scorecard WHERE position = card.position AND complete)
                AS best_total,
            (state ->> 'turn_seconds')::int AS turn_seconds, version AS events,
            state ->> 'commitment' AS commitment, state ->> 'secret' AS secret
        FROM games_scorecard card JOIN games_game game ON game.id = card.game_id
        WHERE public AND seat = 1
    """,
    "scorecards": f"""
        SELECT {SEAT}, initials, bot_level, counted, complete, resigned, rank::int, won, total::int,
            upper_subtotal::int, upper_bonus::int, five_of_a_kind_bonus::int,
            (upper_bonus + five_of_a_kind_bonus)::int AS bonus, had_five_of_a_kind, {BOX_COLUMNS}
        FROM {CARDS} WHERE public
    """,
    "turns": f"""
        SELECT {SEAT}, seq, at, by AS made_by, (data ->> 'round')::int AS round,
            (SELECT (roll.data ->> 'roll')::int FROM games_event roll
             WHERE roll.game_id = event.game_id AND roll.seq < event.seq AND roll.type = 'dice_rolled'
             ORDER BY roll.seq DESC LIMIT 1) AS rolls,
            {DICE}, data ->> 'category' AS category, (data ->> 'points')::int AS points,
            (data ->> 'upper_bonus')::int AS upper_bonus,
            (data ->> 'five_of_a_kind_bonus')::int AS five_of_a_kind_bonus
        FROM {CARDS} JOIN games_event event USING (game_id, seat)
        WHERE public AND type = 'category_scored'
    """,
    "rolls": f"""
        SELECT {SEAT}, seq, at, by AS made_by, (data ->> 'round')::int AS round,
            (data ->> 'roll')::int AS roll, {DICE}, {KEPT},
            (data ->> 'loaded_face')::int AS loaded_face, data ->> 'entropy' AS entropy
        FROM {CARDS} JOIN games_event event USING (game_id, seat)
        WHERE public AND type = 'dice_rolled'
    """,
    "reviews": f"""
        SELECT {SEAT}, card.complete, total::int, expected_start, luck, points_lost,
            points_lost_to_clock, decisions::int, inaccuracies::int, mistakes::int, blunders::int
        FROM {CARDS} JOIN games_cardreview USING (position, seat) WHERE public
    """,
}


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("games", "0003_upkeep")]

    operations = [
        migrations.RunSQL("CREATE SCHEMA analytics", "DROP SCHEMA analytics"),
        *(
            migrations.RunSQL(
                [f"CREATE VIEW analytics.{name} WITH (security_barrier) AS {query}"],
                f"DROP VIEW analytics.{name}",
            )
            for name, query in VIEWS.items()
        ),
    ]
