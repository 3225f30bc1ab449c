from django.urls.converters import UUIDConverter


class AnyCaseUUID(UUIDConverter):
    """A UUID path converter that also accepts capitals, which Swift, for example, writes."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
