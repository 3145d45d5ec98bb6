"""The book's charts, and the pieces for making your own."""

from oddsbook.charts.axes import Axis
from oddsbook.charts.bingo import (
    bingo_lines,
    bingo_next_ball,
    bingo_next_wait,
    bingo_patterns,
    bingo_poisson,
    bingo_replay,
    bingo_simulated,
)
from oddsbook.charts.bridge.counting import bridge_growth, bridge_ladder, bridge_lengths
from oddsbook.charts.bridge.table import bridge_deal
from oddsbook.charts.bridge.tree import bridge_link_tree
from oddsbook.charts.chart import Chart
from oddsbook.charts.controls import Choice, Several, Slider, Switch, Text
from oddsbook.charts.hall import (
    hall_length,
    hall_mean_length,
    hall_paradox,
    hall_simulated,
    hall_winners,
)
from oddsbook.charts.loteria import (
    loteria_board,
    loteria_length,
    loteria_one_draw,
    loteria_sharing,
    loteria_winners,
)
from oddsbook.charts.marks import Bars, Curve, Dots, Label
from oddsbook.charts.night.panel import game_night
from oddsbook.charts.settings import FIGURES

__all__ = [
    "FIGURES",
    "Axis",
    "Bars",
    "Chart",
    "Choice",
    "Curve",
    "Dots",
    "Label",
    "Several",
    "Slider",
    "Switch",
    "Text",
    "bingo_lines",
    "bingo_next_ball",
    "bingo_next_wait",
    "bingo_patterns",
    "bingo_poisson",
    "bingo_replay",
    "bingo_simulated",
    "bridge_deal",
    "bridge_growth",
    "bridge_ladder",
    "bridge_lengths",
    "bridge_link_tree",
    "game_night",
    "hall_length",
    "hall_mean_length",
    "hall_paradox",
    "hall_simulated",
    "hall_winners",
    "loteria_board",
    "loteria_length",
    "loteria_one_draw",
    "loteria_sharing",
    "loteria_winners",
]
