from uuid import uuid4

from tests.api_client import Api, ok


def key_client(*scopes):
    """A client that sends a new key with these scopes."""
    # Benchmarks import this module without setting Django up.
    from accounts.keys import services

    key, secret = services.create(f"key-{uuid4().hex[:8]}", scopes)
    client = Api(token=secret)
    client.key_id, client.key_name = key.id, key.name
    return client


def stack_key(stack, *scopes):
    """The same on a real stack, where `rollbook keys create` makes the key."""
    name = f"key-{uuid4().hex[:8]}"
    made = stack.run("keys", "create", name, *(f"--scope={scope}" for scope in scopes))
    assert made.returncode == 0, made.stderr
    client = Api(stack.url, made.stdout.removesuffix("\n"))
    client.key_name = name
    return client


def seats(*clients):
    return [{"kind": "account", "account": client.account["id"]} for client in clients]


def ask_for_game(key, *clients, headers=None, **settings):
    body = {"ruleset": "hizee", "seats": seats(*clients), **settings}
    return key.post("/games", body, headers=headers)


def make_game(key, *clients, **settings):
    return ok(ask_for_game(key, *clients, **settings), 201)


def sign_in(key, external_id, **body):
    """A client for the studio's user with this id."""
    session = ok(key.post("/tokens/external", {"external_id": external_id, **body}), 201)
    client = Api(key.base_url, session["token"])
    client.account = session["account"]
    return client
