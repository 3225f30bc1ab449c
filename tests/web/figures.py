"""Figures as the web client writes them. Python's own formats round some halves the other way."""

from decimal import ROUND_HALF_UP, Decimal


def number(value, digits=0):
    return str(Decimal(str(value)).quantize(Decimal(10) ** -digits, ROUND_HALF_UP))


def tenths(points):
    """Round to two decimals and then to one: 17.448 is 17.5, where Python's format gives 17.4."""
    return number(Decimal(points).quantize(Decimal("0.01"), ROUND_HALF_UP), 1)
