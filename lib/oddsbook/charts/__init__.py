"""The book's charts, and the controls for charts of your own."""

from oddsbook.charts.auctions import bridge_growth, bridge_ladder, bridge_lengths
from oddsbook.charts.chart import FIGURES, Chart
from oddsbook.charts.controls import Choice, Several, Slider, Switch, Text
from oddsbook.charts.loteria import (
    loteria_board,
    loteria_length,
    loteria_one_draw,
    loteria_sharing,
    loteria_winners,
)
from oddsbook.charts.many_cards import (
    hall_length,
    hall_mean_length,
    hall_paradox,
    hall_simulated,
    hall_winners,
)
from oddsbook.charts.night import game_night
from oddsbook.charts.one_card import (
    bingo_lines,
    bingo_next_ball,
    bingo_next_wait,
    bingo_patterns,
    bingo_poisson,
    bingo_replay,
    bingo_simulated,
)
from oddsbook.charts.revealed import bridge_deal, bridge_link_tree
