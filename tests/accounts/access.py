from tests.access import ANYONE, SIGNED_IN

TABLE = {
    "POST /me/email-verifications": SIGNED_IN,
    "POST /email-verifications/confirm": ANYONE,
    "POST /email-unsubscriptions": ANYONE,
}
