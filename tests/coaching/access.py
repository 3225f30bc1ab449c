from tests.access import ANYONE, SIGNED_IN

TABLE = {
    "GET /players/{username}/insights": ANYONE,
    "GET /me/mistakes": SIGNED_IN,
    "GET /me/mistakes/count": SIGNED_IN,
}
