"""Text that is translated only when it is shown."""

from django.utils.functional import Promise


def encode_lazy(value: object) -> str:
    """Translate a lazy text. This is an `enc_hook` for msgspec."""
    if isinstance(value, Promise):
        return str(value)
    raise TypeError(f"Encoding objects of type {type(value).__name__} is unsupported")
