"""What a player does about their names."""

from tests.api_client import ok

USERNAME, DISPLAY_NAME = "zelda", "Zed Quill"


def change(client, **fields):
    client.account = ok(client.send("PATCH", "/me", fields))
    return client.account


def hidden(client):
    return {"id": client.account["id"], "username": None, "display_name": None, "hidden": True}


def names_in(response):
    """Which of the shy player's names a successful answer holds."""
    assert response.status_code < 300, response.text
    return {name for name in (USERNAME, DISPLAY_NAME) if name in response.text}
