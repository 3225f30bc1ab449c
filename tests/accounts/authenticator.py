"""An authenticator app."""

from base64 import b32decode

from django_otp.oath import totp


def code_for(key, steps=0):
    """Return the code for a key as the set-up page shows it, some 30-second steps from now."""
    return f"{totp(b32decode(key.replace(' ', '')), drift=steps):06}"
