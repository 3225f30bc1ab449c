from tests.access import KEYS_ONLY

TABLE = {"GET /changes": KEYS_ONLY}
KEYS = {"GET /changes": "read"}
