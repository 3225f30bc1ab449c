"""Word the messages of the rules, the engines and the solver in the active language."""

from django.utils import translation

from games.rules.messages import Message, Text, render


def translate(text: Text) -> str:
    return render(text, template_of)


def template_of(message: Message) -> str:
    """Return the message's translation, with its placeholders still in it."""
    if message.context:
        return translation.pgettext(message.context, message.id)
    return translation.gettext(message.id)
