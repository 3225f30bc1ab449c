"""The phrases, by id. Clients and stored rows hold the ids, so never remove or rename one."""

from django.utils.translation import gettext_noop

PHRASES = {
    # Translators: something that a player says to the others at the table.
    "hello": gettext_noop("Hello!"),
    # Translators: something that a player says to the others at the table.
    "good_luck": gettext_noop("Good luck!"),
    # Translators: something that a player says to the others at the table.
    "nice_roll": gettext_noop("Nice roll!"),
    # Translators: something that a player says to the others at the table.
    "well_played": gettext_noop("Well played!"),
    # Translators: something that a player says to the others at the table.
    "so_close": gettext_noop("So close!"),
    # Translators: something that a player says to the others at the table.
    "wow": gettext_noop("Wow!"),
    # Translators: something that a player says to the others at the table.
    "oops": gettext_noop("Oops!"),
    # Translators: something that a player says to the others at the table.
    "thanks": gettext_noop("Thanks!"),
    # Translators: something that a player says to the others at the table.
    "one_moment": gettext_noop("One moment…"),
    # Translators: something that a player says to the others at the table.
    "have_to_go": gettext_noop("I have to go."),
    # Translators: something that a player says to the others at the table.
    "good_game": gettext_noop("Good game!"),
    # Translators: something that a player says to the others at the table.
    "play_again": gettext_noop("Play again?"),
}
