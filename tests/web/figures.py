"""Figures as the web client writes them."""

from decimal import ROUND_HALF_UP, Decimal


def tenths(points):
    """Round to two decimals and then to one: 17.448 is 17.5, where Python's format gives 17.4."""
    return str(Decimal(f"{points:.2f}").quantize(Decimal("0.1"), ROUND_HALF_UP))
