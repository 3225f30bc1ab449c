from uuid import uuid4

from accounts.keys import services
from tests.api_client import Api


def key_client(*scopes):
    """A client that sends a new key with these scopes."""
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
