from config.sweeps import every
from games.phrases import services


@every(60, when=services.expired)
def clear_old_phrases() -> None:
    services.clear_expired()
