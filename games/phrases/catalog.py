"""The phrases, by id. Clients and stored rows hold the ids, so never remove or rename one."""

PHRASES = {
    "hello": "Hello!",
    "good_luck": "Good luck!",
    "nice_roll": "Nice roll!",
    "well_played": "Well played!",
    "so_close": "So close!",
    "wow": "Wow!",
    "oops": "Oops!",
    "thanks": "Thanks!",
    "one_moment": "One moment…",
    "have_to_go": "I have to go.",
    "good_game": "Good game!",
    "play_again": "Play again?",
}
