from tests.access import ANYONE, PLAY, WATCH

TABLE = {
    "GET /phrases": ANYONE,
    "GET /games/{id}/phrases": WATCH,
    "POST /games/{id}/phrases": PLAY,
}
