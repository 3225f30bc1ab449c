from django.urls.converters import UUIDConverter


class AnyCaseUUID(UUIDConverter):
    """Swift, for one, writes UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
