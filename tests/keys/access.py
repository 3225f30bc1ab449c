from tests.access import ANYONE, KEYS_ONLY

TABLE = {
    "GET /server": ANYONE,
    "POST /tokens/external": KEYS_ONLY,
    "GET /external-accounts": KEYS_ONLY,
    "DELETE /players/{username}": KEYS_ONLY,
    "GET /players/{username}/metadata": KEYS_ONLY,
    "PUT /players/{username}/metadata": KEYS_ONLY,
    "PUT /games/{id}/metadata": KEYS_ONLY,
}
