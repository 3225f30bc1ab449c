import base64
import re
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.notices import push
from accounts.notices.answers import EXAMPLE_KEY
from config.api import fields
from config.api.inputs import Body


class NoticeId(fields.Matching):
    PATTERN = re.compile(r"^[0-9]{1,18}$")
    ADVICE = gettext_lazy("Send a notice's `id`.")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(self.PATTERN.pattern, self.ADVICE, **kwargs)


class Base64(fields.Text):
    def __init__(self, size: int) -> None:
        super().__init__(max_length=200, help_text=f"{size} bytes, in base64url.")
        self.size = size

    def run_validation(self, data: Any = serializers.empty) -> bytes:
        try:
            value = base64.urlsafe_b64decode(super().run_validation(data) + "==")
        except ValueError:
            value = b""
        if len(value) != self.size:
            raise serializers.ValidationError(
                _("Send {size} bytes, in base64url.").format(size=self.size)
            )
        return value


class NoticesRead(Body):
    example = {"until": "4711"}
    until = NoticeId(help_text="This notice is read, and all before it.")


class PushKeys(Body):
    p256dh = Base64(65)
    auth = Base64(16)

    def validate_p256dh(self, key: bytes) -> bytes:
        if not push.is_public_key(key):
            raise serializers.ValidationError(_("This is no P-256 public key."))
        return key


class PushSubscription(Body):
    """A browser's `PushSubscription`, as `JSON.stringify` writes it."""

    example = {
        "endpoint": "https://fcm.googleapis.com/fcm/send/an-example",
        "expirationTime": None,
        "keys": {"p256dh": EXAMPLE_KEY, "auth": "YW4tZXhhbXBsZS1hdXRoIQ"},
    }
    endpoint = fields.Text(max_length=2000)
    expirationTime = serializers.FloatField(required=False)  # noqa: N815
    keys = PushKeys()

    def validate_endpoint(self, endpoint: str) -> str:
        if not push.service_of(endpoint):
            advice = _("Send an https address at a push service that ROLLBOOK_PUSH_HOSTS allows.")
            raise serializers.ValidationError(advice, "push_host_not_allowed")
        return endpoint
