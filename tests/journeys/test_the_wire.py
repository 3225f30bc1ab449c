"""What only a real server shows: chunked bodies, odd headers, and what reaches the logs."""

import json
import socket
from http.client import HTTPResponse

import pytest

from tests.api_client import PASSWORD, ok
from tests.stack import eventually


@pytest.fixture
def ada(stack):
    return stack.api().sign_up()


def raw_post(stack, who, path, headers, body=b""):
    """The answer, to a request that need not be whole."""
    head = (
        f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {who.token}\r\n"
    )
    with socket.create_connection(("127.0.0.1", stack.port), timeout=20) as connection:
        connection.sendall(head.encode() + headers + b"\r\n\r\n" + body)
        response = HTTPResponse(connection)
        response.begin()
        return response.status, json.load(response)


def chunked(*parts):
    return b"".join(b"%x\r\n%b\r\n" % (len(part), part) for part in parts)


def test_a_chunked_body_is_read_whole(stack, ada):
    game = ada.do(ada.create(), "roll")
    body = chunked(b'{"keep"', b": [0, 1]}", b"")
    _, game = raw_post(stack, ada, f"/games/{game['id']}/roll", b"Transfer-Encoding: chunked", body)
    assert game["turn"]["kept"] == [0, 1]


@pytest.mark.parametrize(
    ("headers", "body"),
    [(b"Content-Length: 9000000000", b""), (b"Transfer-Encoding: chunked", chunked(b" " * 65_537))],
    ids=["declared", "chunked"],
)
def test_an_oversized_body_is_refused_before_it_ends(stack, ada, headers, body):
    game = ada.create()
    status, problem = raw_post(stack, ada, f"/games/{game['id']}/roll", headers, body)
    assert (status, problem["code"]) == (413, "body_too_large")
    assert ada.read(f"/games/{game['id']}") == game


@pytest.mark.parametrize(
    ("header", "status"),
    [
        (b"Content-Type: application/json; charset*=nope''%41", 400),
        (b"Content-Type: \xff\xfe", 200),
        (b"Idempotency-Key: \xff\xfe", 200),
        (b"X-Request-Id: \xff", 200),
        (b"Cookie: \xff=; sessionid=%00", 200),
        (b"Authorization: \xff", 401),
    ],
)
def test_odd_headers(stack, ada, header, status):
    assert raw_post(stack, ada, f"/games/{ada.create()['id']}/roll", header)[0] == status


@pytest.mark.parametrize("path", ["/games/%ff%00", "/%ed%a0%80", "/players/%00/stats"])
def test_odd_paths(ada, path):
    assert ada.get(path).json()["code"] == "not_found"


def test_no_token_code_password_or_secret_reaches_a_log(stack, ada):
    game = ada.create(seats="me open", visibility="private")
    bob = stack.api().sign_up()
    bob.post("/tokens", {"username": PASSWORD, "password": PASSWORD})
    bob.post("/accounts", {"username": ada.account["username"], "password": PASSWORD})
    ok(bob.post(f"/games/{game['id']}/join", code=game["share_code"]))
    bob.get(f"/games/{game['id']}/nope", code=game["share_code"], token=bob.token)
    bob.post(f"/games/{game['id']}/roll", b"{", code=game["share_code"])
    last = ada.post(f"/games/{game['id']}/roll").headers["X-Request-Id"]
    eventually(lambda: last in stack.log.read_text())

    [(secret,)] = stack.sql("SELECT secret FROM games_gamekeys WHERE game_id = %s", [game["id"]])
    logs = stack.log.read_text() + (stack.data.path / "postgres.log").read_text()
    for hidden in (ada.token, bob.token, game["share_code"], PASSWORD, secret.hex()):
        assert hidden not in logs
