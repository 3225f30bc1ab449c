"""Keys against `rollbook up`."""

from http.client import HTTPConnection, IncompleteRead
from uuid import uuid4

import pytest

from tests.api_client import refused
from tests.keys.steps import make_game, sign_in, stack_key
from tests.live.streams import Stream
from tests.stack import eventually

pytestmark = pytest.mark.slow

# Makes a player's export much larger than a socket's buffers.
MANY_DEVICES = """
    INSERT INTO accounts_token (id, account_id, digest, device, created_at, last_used_at)
    SELECT gen_random_uuid(), %s, uuid_send(gen_random_uuid()), repeat('🎲', 200), now(), now()
    FROM generate_series(1, 20000)
"""


def bearer(client):
    return {"Authorization": f"Bearer {client.token}"}


def test_revoking_a_key_ends_its_streams_and_downloads_and_no_others(stack):
    key, other = stack_key(stack, "read", "players"), stack_key(stack, "read")
    user = sign_in(key, str(uuid4()))
    game = make_game(key, user, visibility="private")
    stack.sql(MANY_DEVICES, [user.account["id"]])
    connection = HTTPConnection("127.0.0.1", stack.port, timeout=60)
    connection.request("GET", f"/api/v1/players/{user.account['id']}/export", headers=bearer(key))
    with (
        connection.getresponse() as download,
        Stream(stack.port, game, headers=bearer(key), after=2) as ending,
        Stream(stack.port, game, headers=bearer(other), after=2) as lasting,
    ):
        assert (download.status, ending.status) == (200, 200)

        stack.run("keys", "revoke", key.key_name).check_returncode()

        assert refused(key.get("/games")) == (401, "not_authenticated")
        assert list(ending) == []
        with pytest.raises(IncompleteRead):
            download.read()
        user.do(game, "roll")
        assert lasting.until(3) == [3]
    connection.close()
    user.send("DELETE", "/me")


def test_a_key_is_in_no_log_line_wherever_a_client_puts_it(stack):
    key, marker = stack_key(stack, "read"), uuid4().hex
    key.get(f"/players/{key.token}", headers={"X-Request-Id": key.token})
    key.get("/games", key=key.token)
    key.get("/games", headers={"Authorization": f"Token {key.token}"})
    key.get("/games", headers={"X-Request-Id": marker})

    eventually(lambda: marker in stack.log.read_text())

    assert "/players/rbk_..." in stack.log.read_text()
    assert key.token.removeprefix("rbk_") not in stack.log.read_text()
