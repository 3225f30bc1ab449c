from config.sweeps import every
from games.clubs import recounts
from games.clubs.brackets import refereeing
from games.clubs.sanctions import SANCTIONED


@every(0.5, when=recounts.RECOUNTS.waiting)
def count_club_results() -> None:
    recounts.RECOUNTS.drain(recounts.BATCH)


@every(0.5, when=refereeing.CHECKS.waiting)
def advance_brackets() -> None:
    refereeing.CHECKS.drain(refereeing.BATCH)


@every(0.5, when=SANCTIONED.waiting)
def follow_sanctioned_members() -> None:
    SANCTIONED.drain(10)
