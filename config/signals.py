from typing import Any

from django.dispatch import Signal


class Question(Signal):
    """A signal whose sender collects the receivers' return values, with `ask`."""

    def ask(self, **named: Any) -> list[Any]:
        return [answer for _, answer in self.send(None, **named)]


# Sent after a backup is loaded and migrated. A receiver may return a warning for the operator.
restored = Question()
