"""The words of the access table, in `tests/api/test_access.py`.

A feature adds to it from `tests/FEATURE/access.py`. `TABLE` has its rows. `IDS` maps the first part
of a path to a function that makes its `{id}`, from the `other`, `player`, `staff` and `game` of
the scene that it is given. `KEYS` has its rows for the table in `tests/keys/test_scopes.py`.
"""

# What a stranger, another player, the player and staff get. "in" is any answer past the access
# checks: a success, or a refusal for the request's own reasons.
ANYONE = ("in", "in", "in", "in")
SIGNED_IN = (401, "in", "in", "in")
STAFF = (401, 403, 403, "in")
KEYS_ONLY = (401, 403, 403, 403)
OWNER = (401, 404, "in", 404)
# Routes of one game have two rows: for a public game, and for a private one.
WATCH = [ANYONE, (404, 404, "in", 404)]
PLAY = [(401, 403, "in", 403), OWNER]
JOIN = [SIGNED_IN, OWNER]
