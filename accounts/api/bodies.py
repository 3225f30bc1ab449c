"""Request bodies of the account routes."""

from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers
from rest_framework.request import Request

from accounts.names import MAX_NAME_INPUT, validate_new_username, validate_username
from accounts.preferences import Invitations, NoticeKind, ProfileVisibility
from config import languages
from config.api import fields
from config.api.inputs import Body
from config.api.problems import as_invalid


class Email(fields.Text, serializers.EmailField):
    default_error_messages = {"invalid": gettext_lazy("Send an email address.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=254, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        # Lowercase before the length is checked, because lowercasing can add characters.
        return super().to_internal_value(data).lower()


class Language(fields.Text):
    """A language tag. The validated value is the code of the site's language for it."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=64, required=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if code := languages.closest(super().to_internal_value(data)):
            return code
        detail = _("Choose one of: {choices}.").format(choices=", ".join(languages.codes()))
        raise serializers.ValidationError(detail, "invalid_choice")


def new_username(**kwargs: Any) -> fields.Text:
    return fields.Text(
        max_length=MAX_NAME_INPUT,
        validators=[validate_username],
        help_text="3 to 30 letters, digits, `_` or `-`. One that mixes scripts to look like "
        "another, poses as staff or a guest, or holds a refused word is `username_not_allowed`.",
        **kwargs,
    )


def _password() -> fields.Text:
    return fields.Text(max_length=1024, trim_whitespace=False)


def password_to_check(
    help_text: str = "Checked if it is sent. Ask for it wherever someone else may use the device.",
) -> fields.Text:
    return fields.Text(
        max_length=1024,
        trim_whitespace=False,
        required=False,
        allow_blank=True,
        help_text=help_text,
    )


def _new_password() -> fields.Text:
    return fields.Text(
        max_length=1024,
        trim_whitespace=False,
        validators=[validate_password],
        help_text="At least 8 characters, and not a common password.",
    )


class NamingBody(Body):
    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        """Read the body and validate a new username.

        The caller may keep their current name, even if today's rules would refuse it.
        """
        given = super().read(request)
        with as_invalid("username"):
            if "username" in given:
                validate_new_username(given["username"], getattr(request.user, "username", None))
        return given


class SignUp(NamingBody):
    example = {"username": "ada", "password": "five alike at last", "email": "ada@example.com"}
    username = new_username()
    password = _new_password()
    email = Email(required=False, allow_blank=True)
    language = Language(help_text="That of mail and push. By default, that of `lang`.")


class SignIn(Body):
    example = {"username": "ada", "password": "five alike at last"}
    username = fields.Text(max_length=254, help_text="The username, the email or the account's id.")
    password = _password()


class AccountChange(NamingBody):
    example = {"username": "ada-l"}
    username = new_username(required=False)
    display_name = fields.Text(
        max_length=160,  # This limits the raw input, which gets shorter when it is tidied.
        required=False,
        allow_blank=True,
        help_text='Up to 40 characters, with spaces if you like. `""` clears it.',
    )
    profile = fields.Choice(
        ProfileVisibility, required=False, help_text="Who may see my names and stats."
    )
    email = Email(required=False, allow_blank=True, help_text='`""` clears it.')
    invitations = fields.Choice(Invitations, required=False, help_text="Who may invite me to play.")
    muted = fields.List(
        child=fields.Choice(NoticeKind),
        max_length=50,
        required=False,
        help_text="The kinds of notice not to send by push or webhook, in place of those now.",
    )
    show_online = fields.Boolean(required=False, help_text="Whether friends see that I am online.")
    turn_mail = fields.Boolean(
        required=False, help_text="Whether to mail me each `turn_reminder`, at a verified address."
    )
    language = Language(
        allow_blank=True,
        help_text='That of mail and push: one of the server\'s `languages`. `""` clears it.',
    )
    current_password = password_to_check()


class AccountDeletion(Body):
    example = {"current_password": "five alike at last"}
    current_password = password_to_check()


class EmailChangeUndo(Body):
    example = {"token": "the-token-from-the-mail"}
    token = fields.Text(max_length=200)


class EmailVerification(Body):
    example = {"token": "the-token-from-the-mail"}
    token = fields.Text(max_length=200)


class Unsubscription(Body):
    example = {"token": "the-token-from-the-mail"}
    token = fields.Text(max_length=200)


class PasswordChange(Body):
    example = {"current_password": "five alike at last", "new_password": "a larger straight"}
    current_password = password_to_check("Required if the account `has_password`.")
    new_password = _new_password()


class PasswordReset(Body):
    example = {"email": "ada@example.com"}
    email = Email()


class PasswordResetCheck(Body):
    example = {"token": "the-token-from-the-mail"}
    token = fields.Text(max_length=200)


class PasswordResetConfirmation(Body):
    example = {"token": "the-token-from-the-mail", "new_password": "a larger straight"}
    token = fields.Text(max_length=200)
    new_password = _new_password()
