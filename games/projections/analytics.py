"""The SQL views of the `analytics` schema, which the exports also read.

docs/analytics.md describes every column. The views depend on the code's rulesets and upcasters, so
`migrate` redefines them.

They show only public games and public names. Each is a security barrier. Otherwise Postgres could
evaluate a reader's condition on a private row, and leak that row in an error message.
"""

import hashlib
from typing import NamedTuple

from accounts.models import SHOWN_DISPLAY_NAME
from games.engine.policy import SHARED_DICE
from games.models.exclusions import is_void
from games.projections.decisions import ROLL_KINDS, DecisionKind, StoredDecision, StoredMove
from games.projections.statements import execute
from games.rules import RULESETS
from games.rules.dice import POSITIONS, ROLLS_PER_TURN
from games.solver.grades import LIMITS, Grade
from games.store import codec

ANALYST = "A Rollbook analyst"  # The Postgres comment that marks a role as an analyst's.

_GAME = "card.position card.game_id card.ruleset card.loaded_dice card.ended_at"
_SEAT = f"{_GAME} card.seat card.kind card.account_id username"
# Views join this in place of the accounts' table, so that none can name a private profile.
_PUBLIC_NAMES = "(SELECT id, username FROM accounts_account WHERE profile = 'public') account"
_CARDS = f"games_scorecard card LEFT JOIN {_PUBLIC_NAMES} ON account.id = card.account_id"
_DICE = {f"die_{n + 1}": f"(data -> 'dice' ->> {n})::int" for n in POSITIONS}
# A contest's cards are never `counted`, so testing that first skips the subquery for most rows.
_CONTEST = {
    "contest_id": """CASE WHEN NOT card.counted THEN (
        SELECT (state -> 'source' ->> 'id')::uuid FROM games_game
        WHERE id = card.game_id AND state -> 'source' ->> 'kind' = 'contest'
    ) END"""
}
_SET_UP = {
    "started_at": "(state ->> 'started_at')::timestamptz",
    "seats": "jsonb_array_length(state -> 'seats')",
    "rated": """state -> 'seats' @> '[{"rated": true}]'""",
}
_SOURCE = {
    "source_kind": "state -> 'source' ->> 'kind'",
    "source_id": "(state -> 'source' ->> 'id')::uuid",
}
# `Game.end_reason` in SQL.
_END_REASON = """CASE WHEN game.status <> 'finished' THEN state ->> 'abandon_reason'
    WHEN state -> 'seats' @> '[{"claimed": true}]' THEN 'claimed' ELSE 'completed' END"""
# A sealed game is disclosed only after its end, so none that is under way may be seen.
_UNDER_WAY = f"""(
    SELECT id, ruleset, loaded_dice, visibility, status, version, created_at, last_event_at,
        deadline, rematch_of, state
    FROM games_game WHERE status IN ('waiting', 'active') AND NOT (
        state @> '{{"dice_scheme": {SHARED_DICE}}}'
        OR state @> '{{"recorded_policy": {{"sealed": true}}}}'
    )
) game"""

_EXISTING = """
    SELECT attname, format_type(atttypid, atttypmod), obj_description(attrelid, 'pg_class')
    FROM pg_attribute WHERE attrelid = to_regclass(%s) AND attnum > 0 ORDER BY attnum
"""
_ANALYSTS = """
    SELECT oid::regrole::text FROM pg_roles
    WHERE shobj_description(oid, 'pg_authid') = %s
    AND has_schema_privilege(oid, 'analytics', 'USAGE')
"""


class SqlView(NamedTuple):
    columns: dict[str, str]
    source: str
    shown: str = "card.public"  # The SQL condition for the rows that anyone may see.


def views() -> dict[str, SqlView]:
    boxes = {
        box: _number(box, "boxes") for rules in RULESETS.values() for box in rules.category_ids
    }
    move = _named(f"{_SEAT} seq at") | {"made_by": "by", "round": _number("round")}
    return {
        "games": SqlView(
            {
                **_named(f"{_GAME} card.status created_at"),
                **_SET_UP,
                "best_total": """(SELECT max(total)::int FROM games_scorecard
                    WHERE position = card.position AND complete)""",
                "turn_seconds": _number("turn_seconds", "state"),
                "events": "version",
                "commitment": "state ->> 'commitment'",
                "secret": """coalesce(state ->> 'secret', (SELECT encode(secret, 'hex')
                    FROM games_gamekeys WHERE game_id = game.id))""",
                "voided": is_void("card.game_id"),
                **_CONTEST,
                "private": "NOT public",
                **_SOURCE,
                "end_reason": _END_REASON,
                **_named("rematch_of"),
            },
            "games_scorecard card JOIN games_game game ON game.id = card.game_id AND seat = 1",
        ),
        "scorecards": SqlView(
            {
                **_named(f"{_SEAT} initials bot_level counted complete resigned rank::int won"),
                **_named("total::int upper_subtotal::int upper_bonus::int"),
                **_named("five_of_a_kind_bonus::int"),
                "bonus": "(upper_bonus + five_of_a_kind_bonus)::int",
                **_named("had_five_of_a_kind"),
                **boxes,
                **_named("claimed"),
                **_CONTEST,
                **_named("boxes"),
            },
            _CARDS,
        ),
        "turns": SqlView(
            {
                **move,
                "rolls": f"""(SELECT {_number("roll", "roll.data")}
                    FROM {_events("dice_rolled")} roll
                    WHERE roll.game_id = event.game_id AND roll.seq < event.seq
                    ORDER BY roll.seq DESC LIMIT 1)""",
                **_DICE,
                "category": "data ->> 'category'",
                **{n: _number(n) for n in ("points", "upper_bonus", "five_of_a_kind_bonus")},
                **_CONTEST,
            },
            f"{_CARDS} JOIN {_events('category_scored')} event USING (game_id, seat)",
        ),
        "rolls": SqlView(
            {
                **move,
                "roll": _number("roll"),
                **_DICE,
                **{f"kept_{n + 1}": f"data -> 'kept' @> '{n}'" for n in POSITIONS},
                "loaded_face": _number("loaded_face"),
                "entropy": "data ->> 'entropy'",
                **_CONTEST,
            },
            f"{_CARDS} JOIN {_events('dice_rolled')} event USING (game_id, seat)",
        ),
        "reviews": SqlView(
            _named(
                f"""{_SEAT} card.complete total::int expected_start luck points_lost
                points_lost_to_clock decisions::int inaccuracies::int mistakes::int blunders::int"""
            )
            | _CONTEST,
            f"{_CARDS} JOIN games_cardreview USING (position, seat)",
        ),
        "decisions": _decisions(),
        "ratings": SqlView(
            _named(f"{_SEAT} rank::int rating rating_change mu sigma")
            | {"provisional": "NOT established"},
            f"""(SELECT * FROM games_scorecard WHERE rating IS NOT NULL) card
            LEFT JOIN {_PUBLIC_NAMES} ON account.id = card.account_id""",
        ),
        "games_under_way": SqlView(
            {
                "game_id": "id",
                **_named("ruleset loaded_dice status created_at"),
                **_SET_UP,
                "round": _number("round", "state -> 'turn'"),
                **_named("last_event_at deadline"),
                "turn_seconds": _number("turn_seconds", "state"),
                "events": "version",
                "private": "visibility <> 'public'",
                **_SOURCE,
                **_named("rematch_of"),
            },
            _UNDER_WAY,
            shown="visibility = 'public'",
        ),
        "players": SqlView(
            {
                "account_id": "id",
                "username": "CASE WHEN profile = 'public' THEN username::text END",
                **_named("is_guest created_at"),
                "deleted": "deleted_at IS NOT NULL",
                "merged_into": "(SELECT account_id FROM accounts_merge WHERE guest_id = id)",
                "display_name": f"CASE WHEN profile = 'public' THEN {SHOWN_DISPLAY_NAME}::text END",
                "hidden": "profile <> 'public'",
            },
            "accounts_account",
            shown="true",
        ),
    }


def define_views() -> None:
    """Create or update the views, and grant analysts access to any new one.

    Existing columns keep their places, and new ones are added at the end. An unchanged view is
    skipped, so that it is not locked.
    """
    for name, view in views().items():
        existing = execute(_EXISTING, [f"analytics.{name}"])
        query = (
            f"{_select(view, {column: kind for column, kind, _ in existing})} WHERE {view.shown}"
        )
        digest = hashlib.sha256(query.encode()).hexdigest()[:16]
        if not existing or existing[0][2] != digest:
            execute(f"""
                CREATE OR REPLACE VIEW analytics.{name} WITH (security_barrier) AS {query};
                COMMENT ON VIEW analytics.{name} IS '{digest}'
            """)
        if not existing:
            for (role,) in execute(_ANALYSTS, [ANALYST]):
                execute(f"GRANT SELECT ON analytics.{name} TO {role}")


def types_of(name: str) -> dict[str, str]:
    """Return a view's columns in order, with the SQL type of each."""
    return {column: kind for column, kind, _ in execute(_EXISTING, [f"analytics.{name}"])}


def with_private_games(name: str, types: dict[str, str]) -> str:
    """Return a subquery like the view, but including private games. The caller must filter them."""
    return f"({_select(views()[name], types)}) {name}"


def _select(view: SqlView, existing: dict[str, str]) -> str:
    columns = {column: f"NULL::{kind}" for column, kind in existing.items()} | view.columns
    selected = ", ".join(f'{sql} AS "{column}"' for column, sql in columns.items())
    return f"SELECT {selected} FROM {view.source}"


def _decisions() -> SqlView:
    def field(name: str, kind: str) -> str:
        return _element("decision", StoredDecision.__struct_fields__.index(name), kind)

    def move(name: str, prefix: str) -> dict[str, str]:
        choice = f"decision -> {StoredDecision.__struct_fields__.index(name)}"
        kinds = enumerate(zip(StoredMove.__struct_fields__, ("text", "int[]", "int"), strict=True))
        parts = {prefix + part: _element(choice, n, kind) for n, (part, kind) in kinds}
        action = f"CASE WHEN {parts[f'{prefix}category']} IS NULL THEN 'roll' ELSE 'score' END"
        return {f"{prefix}action": action, **parts}

    chosen, lost = move("chosen", ""), field("points_lost", "float8")
    rolls_per_turn = f"coalesce({field('rolls_per_turn', 'int')}, {ROLLS_PER_TURN})"
    rolls_made = f"{rolls_per_turn} - {field('rolls_left', 'int')}"
    rolls = " ".join(f"WHEN {made} THEN '{kind}'" for made, kind in enumerate(ROLL_KINDS))
    grades = " ".join(f"WHEN {lost} < {limit} THEN '{grade}'" for grade, limit in LIMITS.items())
    return SqlView(
        {
            **_named(_SEAT),
            "seq": field("seq", "int"),
            "made_by": f"""CASE WHEN {field("by_clock", "bool")} THEN 'system'
                WHEN card.kind = 'bot' THEN 'bot' ELSE 'player' END""",
            "round": field("round", "int"),
            "boxes": f"card.boxes - filled[{field('round', 'int')}:]",
            "had_five_of_a_kind": field("had_five_of_a_kind", "bool"),
            "dice": field("dice", "int[]"),
            "rolls_left": field("rolls_left", "int"),
            "decision_kind": f"""CASE WHEN {chosen["category"]} IS NOT NULL
                THEN '{DecisionKind.BOX}' ELSE CASE {rolls_made} {rolls} END END""",
            **chosen,
            **move("best", "best_"),
            "points_lost": lost,
            "grade": f"CASE {grades} ELSE '{Grade.BLUNDER}' END",
            "best_to_win": field("best_to_win", "bool"),
            "habit": field("habit", "text"),
            **_named("counted"),
            **_CONTEST,
        },
        f"""{_CARDS} JOIN games_carddecisions stored USING (position, seat),
        jsonb_array_elements(stored.decisions::jsonb) decision""",
    )


def _element(array: str, index: int, kind: str) -> str:
    text = f"{array} ->> {index}"
    return f"translate({text}, '[]', '{{}}')::{kind}" if "[]" in kind else f"({text})::{kind}"


def _events(event_type: str) -> str:
    return f"""(SELECT game_id, seat, seq, at, by, {codec.upcast_in_sql(event_type)} AS data
        FROM games_event WHERE type = '{event_type}')"""


def _named(columns: str) -> dict[str, str]:
    return {each.rpartition(".")[2].partition(":")[0]: each for each in columns.split()}


def _number(field: str, within: str = "data") -> str:
    return f"({within} ->> '{field}')::int"
