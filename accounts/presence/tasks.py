from accounts.presence import sightings
from config.sweeps import every


@every(60, when=sightings.expired)
def clear_old_sightings() -> None:
    sightings.expired().delete()
