"""An IPython extension, under which each explorer shows itself as a web page's figure."""

import math
from typing import Any

from IPython.display import HTML, display

from oddsbook.charts import webpage
from oddsbook.explore import Explorer

MOST_STOPS = 120  # a longer slider is thinned
OTHER_CONTROLS = '<p class="note">For the other controls, <a href="#run">run this notebook</a>.</p>'


def load_ipython_extension(shell: Any) -> None:
    shell.display_formatter.ipython_display_formatter.for_type(Explorer, _show)


def _show(explorer: Explorer) -> None:
    chart, stops = explorer.chart, {}
    for name, known in webpage.stops_of(chart.settings).items():
        kept = {known.index(chart.settings.values[name]), len(known) - 1}
        kept.update(range(0, len(known), math.ceil(len(known) / MOST_STOPS)))
        stops[name] = [known[at] for at in sorted(kept)]
    figure = webpage.html(chart, explorer.figure.sheet, stops, counting=iter, whole_page=False)
    display(HTML(figure + OTHER_CONTROLS * (len(chart.settings.controls) > len(stops))))
