from django.core.management import call_command


def simulate(games, players=8, days=70):
    call_command("simulate", games=games, players=players, days=days, seed=1, verbosity=0)
