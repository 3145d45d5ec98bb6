"""Numbers put into words, the same way in every notebook, chart and screen."""

from decimal import Decimal
from fractions import Fraction

from oddsbook.checks import between

# Below this, a float computed by the library is not promised to be accurate.
SMALLEST = 1e-12


def chance(probability: float | Fraction) -> str:
    """A probability as "18.1%", "1 in 300,000" or "99.9999%". Nothing rounds to 0% or 100%."""
    rounded = between("probability", probability, 0, 1)
    p = probability if isinstance(probability, Fraction) else rounded
    if p in (0, 1):
        return "100%" if p else "0%"
    if p > 0.999:
        miss = Decimal(f"{float(100 * (1 - p)):.2g}")
        return f"{100 - miss}%" if 1 - p >= SMALLEST else "over 99.9999999999%"
    if p >= 0.001:
        return f"{rounded:.1%}"
    if p < SMALLEST and not isinstance(p, Fraction):
        return "under 1 in a trillion"
    return f"1 in {Decimal(f'{Decimal(round(1 / p)):.3g}'):,f}"


def counted(count: float, noun: str) -> str:
    """A count with its noun: "1 card", "1,000 cards"."""
    return f"{count:,.0f} {noun}{'' if round(count) == 1 else 's'}"
