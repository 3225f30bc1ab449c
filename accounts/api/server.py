"""The route that tells an app about the server that it has been pointed at."""

from functools import cache
from importlib import metadata

from django.conf import settings
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config import languages
from config.api.costs import Cost
from config.api.schema import operation
from config.api.views import PublicView


class Server(Struct):
    """What an app needs to know before anyone signs in.

    `version` is Rollbook's release, and `name` is the site's. `languages` lists the tags of the
    languages that it answers in, and `language_names` gives each one's own name for itself.
    `sign_up` says whether anyone may create an account. While it is false, a new account, a new
    guest and a guest's upgrade are all 403 `sign_up_closed`.
    """

    version: str
    name: str
    languages: list[str]
    sign_up: bool = True
    language_names: dict[str, str] = {}


class ServerView(PublicView):
    authentication_classes = ()
    costs = {"GET": Cost.PLAIN}

    @operation(
        "get_server",
        "Describe this server",
        answer=Server,
        example=Server("1.2.0", "Rollbook", ["en"], language_names={"en": "English"}),
    )
    def get(self, request: Request) -> Response:
        names = languages.names()
        server = Server(_version(), settings.SITE_NAME, [*names], settings.SIGN_UP_IS_OPEN, names)
        return Response(server)


@cache
def _version() -> str:
    return metadata.version("rollbook")
