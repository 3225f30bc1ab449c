from tests.access import SIGNED_IN

TABLE = {"POST /me/merge": SIGNED_IN}
