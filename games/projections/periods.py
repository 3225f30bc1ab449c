"""UTC days, ISO weeks, months, and all time."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum

# Outside every date that a filter takes, with room to step a period further.
DAWN, DUSK = date(1900, 1, 1), date(9900, 1, 1)


class Period(StrEnum):
    ALL = "all"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def start(self, day: date) -> date:
        """The first day of the period that holds `day`."""
        match self:
            case Period.ALL:
                return DAWN
            case Period.DAY:
                return day
            case Period.WEEK:
                return day - timedelta(days=day.weekday())
            case Period.MONTH:
                return day.replace(day=1)

    def after(self, day: date) -> date:
        """The first day of the period after the one that holds `day`."""
        if self is Period.ALL:
            return DUSK
        longest = {Period.DAY: 1, Period.WEEK: 7, Period.MONTH: 31}[self]
        return self.start(self.start(day) + timedelta(days=longest))


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
