"""The periods that figures are kept for: UTC days, ISO weeks, months, and all time."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum

# The start and end of all time. They lie outside every date that a filter accepts, and far enough
# inside the range of `date` that adding or subtracting a period cannot overflow.
DAWN, DUSK = date(1900, 1, 1), date(9900, 1, 1)


class Period(StrEnum):
    ALL = "all"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def start(self, day: date) -> date:
        """Return the first day of the period that holds `day`."""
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
        """Return the first day of the period after the one that holds `day`."""
        if self is Period.ALL:
            return DUSK
        longest = {Period.DAY: 1, Period.WEEK: 7, Period.MONTH: 31}[self]
        return self.start(self.start(day) + timedelta(days=longest))


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
