from tests.access import KEYS_ONLY

ROUTES = [
    "GET /webhooks",
    "POST /webhooks",
    "GET /webhooks/{id}",
    "PATCH /webhooks/{id}",
    "DELETE /webhooks/{id}",
    "GET /webhooks/{id}/deliveries",
    "POST /webhooks/{id}/deliveries/{delivery}/retry",
]
TABLE = dict.fromkeys(ROUTES, KEYS_ONLY)
KEYS = dict.fromkeys(ROUTES, "webhooks read")
