"""Numbers put into words, the same way in every notebook, chart and screen."""

from decimal import Decimal
from fractions import Fraction

from oddsbook.checks import between

# Below this, a float computed by the library is not promised to be accurate.
SMALLEST = 1e-12


def chance(probability: float | Fraction) -> str:
    """A probability as "18.1%" or "1 in 300,000".

    Only an exact 0 or 1 (an int or a Fraction) reads as 0% or 100%: a float may be rounded.
    """
    between("probability", probability, 0, 1)
    exact = isinstance(probability, int | Fraction)
    if exact and probability in (0, 1):
        return f"{int(probability):.0%}"
    if 0.001 <= probability <= 0.999:
        return f"{float(probability):.1%}"
    rare = min(probability, 1 - probability)
    if rare < SMALLEST and not exact:
        return "under 1 in a trillion" if probability < 0.5 else "all but certain"
    odds = f"1 in {int(Decimal(f'{float(1 / rare):.3g}')):,}"
    return odds if probability < 0.5 else f"all but {odds}"


def counted(count: float, noun: str) -> str:
    """A count with its noun: "1 card", "1,000 cards"."""
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"
