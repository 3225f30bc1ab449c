from django.apps import AppConfig


class PhrasesConfig(AppConfig):
    name = "games.phrases"

    def ready(self) -> None:
        from games.api.live import extras
        from games.phrases.feed import Feed
        from games.phrases.services import AFTER_THE_END

        help_text = (
            "Also send each new `SentPhrase`, as an event named `phrase`. "
            "The stream then stays open for as long as phrases can be sent."
        )
        extras.register(extras.Extra("phrases", help_text, Feed.from_now, AFTER_THE_END))
