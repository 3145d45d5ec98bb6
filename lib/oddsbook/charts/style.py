"""The house style. The hues are Okabe and Ito's, which colour-blind readers can tell apart."""

from contextlib import AbstractContextManager
from typing import Any

import matplotlib

SIZE = (8.0, 4.5)  # inches
DPI = 100
FONT = "DejaVu Sans"  # it comes with matplotlib, so a chart looks the same everywhere

INK = "#222222"
MUTED = "#666666"
FAINT = "#DDDDDD"
PAPER = "#F4F4F4"
WHITE = "#FFFFFF"

# Each of these keeps its meaning in every chart.
EXACT = "#0072B2"
EXACT_PALE = "#A9CFE6"
SIMULATED = "#E69F00"
SIMULATED_PALE = "#F6D999"
APPROXIMATE = "#D55E00"
RED_SUIT = "#B71C1C"  # hearts and diamonds

# For things in order, such as one winner, two winners, three: dark to light.
RAMP = ("#440154", "#8B3F9E", "#CC79A7", "#00664B", "#009E73", "#8FBF3F")

_SETTINGS: dict[Any, Any] = {
    **{key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"},
    "font.family": FONT,
    "text.parse_math": False,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.axisbelow": True,
    "grid.color": "#E8E8E8",
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.left": False,
    "svg.hashsalt": "oddsbook",
}


def house_style() -> AbstractContextManager[None]:
    """A context in which matplotlib draws our way, whatever the reader's own settings are."""
    return matplotlib.rc_context(_SETTINGS)
