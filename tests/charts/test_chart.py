"""Any figure at any size, in any style, on any Axes."""

import io
import re
from base64 import b64decode
from datetime import datetime

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from bs4 import BeautifulSoup
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from PIL import Image

from driving import layout_faults
from oddsbook import charts
from oddsbook.charts import FIGURES, Chart

each_figure = pytest.mark.parametrize("name", FIGURES)


def pixels(chart, **options):
    return np.asarray(Image.open(io.BytesIO(chart.export("png", 50, **options))).convert("RGB"))


@each_figure
@pytest.mark.parametrize(
    ("size", "style"), [((3.3, 2.4), "print"), (3.3, None), (None, None), (13, "dark")]
)
def test_nothing_is_cut_off_or_overlaps(name, size, style):
    assert layout_faults(FIGURES[name]().figure(size, style)) == []


@pytest.mark.parametrize(
    "chart",
    [
        lambda: charts.hall_winners(cards=1_000_000, most_winners=6),
        lambda: charts.loteria_winners(players=2, most_winners=6),
        lambda: charts.loteria_winners(scale="linear", up_to=20_000, marker=False),
        lambda: charts.loteria_sharing(scale="linear"),
        lambda: charts.loteria_one_draw(players=50, rules="row,column,corners,square,diagonal,x"),
        lambda: charts.loteria_length(title="A title that goes on for rather a long time, " * 2),
        lambda: charts.bingo_replay(call=75),
        lambda: charts.bingo_patterns(call=5),
    ],
)
@pytest.mark.parametrize("size", [3.3, 8, 13])
def test_nor_at_the_most_crowded_settings(chart, size):
    assert layout_faults(chart().figure(size)) == []


def test_the_layout_check_can_fail():
    figure = charts.loteria_winners().figure()
    figure.axes[0].set_title("too long " * 30)
    figure.axes[0].legend(loc="center")
    assert len(layout_faults(figure)) == 2


def test_a_line_never_breaks_inside_a_number():
    for width in np.arange(3, 6, 0.25):
        title = charts.hall_winners(cards=2, pattern="blackout", title="x 1 in 1,630,000,000 " * 4)
        lines = title.figure(width).axes[0].get_title().split("\n")
        assert sum(line.count("1\xa0in\xa01,630,000,000") for line in lines) == 4


@pytest.mark.parametrize("format", ["svg", "pdf", "png", "csv"])
def test_the_same_chart_gives_the_same_bytes_and_changes_no_rcparams(format):
    before = dict(matplotlib.rcParams.items())
    assert charts.loteria_length().export(format) == charts.loteria_length().export(format)
    assert dict(matplotlib.rcParams.items()) == before


def test_a_readers_rcparams_hold():
    with matplotlib.style.context(["dark_background", {"font.size": 14, "figure.figsize": (9, 6)}]):
        figure = charts.loteria_length().figure()
        assert pixels(charts.loteria_length())[0, 0].tolist() == [0, 0, 0]
    (ax,) = figure.axes
    assert (ax.title.get_size(), to_hex(ax.title.get_color())) == (14, "#ffffff")
    assert figure.get_size_inches().tolist() == [9, 6]


def test_a_readers_style_sheet_holds_at_any_size(tmp_path):
    (tmp_path / "mine.mplstyle").write_text("font.size: 8\naxes.prop_cycle: cycler(color='r')")
    (ax,) = charts.loteria_winners().figure(3.3, tmp_path / "mine.mplstyle").axes
    assert (ax.title.get_size(), to_hex(ax.lines[0].get_color())) == (8, "#ff0000")


@each_figure
def test_the_print_style_is_all_greys_and_tells_curves_apart(name):
    chart = FIGURES[name]()
    assert np.ptp(pixels(chart, style="print"), axis=2).max() == 0
    handles, _ = chart.figure(style="print").axes[0].get_legend_handles_labels()
    lines = [line for line in handles if hasattr(line, "get_marker")]
    looks = [(round(to_rgb(n.get_color())[0] * 2), n.get_ls(), n.get_marker()) for n in lines]
    assert len(set(looks)) == len(looks)


def test_two_house_rules_on_one_axes_are_told_apart():
    ax = charts.loteria_winners(most_winners=1).figure().axes[0]
    charts.loteria_winners(most_winners=1, rules="row,column").draw(ax)
    (one, two), labels = ax.get_legend_handles_labels()
    assert [" ".join(label.split()) for label in labels] == [
        "1 winner: 18.1% (house rules: row, column, corners, square)",
        "1 winner: 9.1% (house rules: row, column)",
    ]
    assert to_hex(one.get_color()) != to_hex(two.get_color())
    assert "column" not in ax.get_title()
    assert layout_faults(ax.figure) == []


def test_a_heading_that_fits_only_one_of_two_charts_is_dropped():
    ax = charts.loteria_winners(draw=5).draw(Figure().add_subplot())
    assert "draw" not in charts.loteria_winners(draw=6).draw(ax).get_title()


def test_a_shared_axes_holds_both_charts():
    ax = charts.loteria_length(players=1).draw(Figure().add_subplot())
    charts.loteria_length(players=1000).draw(ax)
    assert ax.get_xlim()[0] < 4 < 40 < ax.get_xlim()[1]
    assert all(bars.get_alpha() < 0.5 for bars in ax.collections)


@each_figure
def test_a_figure_with_no_layout_engine_keeps_the_legend_on_its_page(name):
    figure = FIGURES[name]().draw(Figure((8, 6)).add_subplot()).figure
    assert set(layout_faults(figure)) <= {"the legend is on the plot"}


@pytest.mark.parametrize(
    "names",
    [
        "loteria_winners hall_length bingo_replay bingo_lines",
        "loteria_board bridge_growth hall_winners bridge_deal",  # Later panels squeeze the board.
    ],
)
def test_charts_are_panels_of_a_readers_figure(names):
    figure = Figure((10, 7), layout="constrained")
    for name, ax in zip(names.split(), figure.subplots(2, 2).flat, strict=True):
        assert getattr(charts, name)().draw(ax) is ax
    assert layout_faults(figure) == []


def test_a_wrapped_title_leaves_no_word_alone():
    lines = charts.loteria_winners().figure((3.3, 2.4)).axes[0].get_title().split("\n")
    assert lines[1:] == ["Won by row, column, corners, ", "square. Dots at 1,000 players"]


def test_a_reader_can_go_on_from_the_figure():
    figure = charts.loteria_winners().figure()
    figure.axes[0].set(title="$p_4$", ylabel=r"$\binom{N}{k}$")
    figure.set_size_inches(10, 5)
    figure.savefig(file := io.BytesIO(), format="pdf")
    assert figure.axes[0].title.get_window_extent().width < 20
    assert layout_faults(figure) == []
    assert re.findall(rb"/Subtype /Type(\d)", file.getvalue()).count(b"3") == 0
    assert b"/CIDFontType2" in file.getvalue()


def test_a_title_is_text_and_leaves_the_settings_named():
    title = r"$\nope$ or \$5"
    figure = charts.loteria_length(title=title).figure(style={"svg.fonttype": "none"})
    assert f">{title}</text>".encode() in figure.export("svg")
    assert "1,000 players" in figure.alt


def test_a_title_is_text_in_a_notebook_too():
    title = '"><b>5 & up'
    data, _ = charts.loteria_length(title=title)._repr_mimebundle_()
    (tag,) = BeautifulSoup(data["text/html"], "html.parser").find_all()
    assert tag["alt"].startswith(title)


def plotted(ax, kind="line"):
    ax.set(xlabel="año", ylabel="a,b")
    getattr(ax, {"line": "plot"}.get(kind, kind))([1, 2], [-3, 0.25], label="=1+1")


@pytest.mark.parametrize("kind", ["line", "bar", "scatter"])
def test_the_csv_of_a_readers_function_is_what_it_plotted(kind):
    lines = Chart(plotted, kind=kind).export("csv").decode("utf-8-sig").splitlines()
    assert lines == ['series,año,"a,b"', "'=1+1,1,-3", "'=1+1,2,0.25"]


@pytest.mark.parametrize("kind", ["plot", "bar", "scatter"])
@pytest.mark.parametrize(
    ("x", "shown"),
    [
        (["red", "blue"], ["red", "blue"]),
        ([datetime(2024, 3, 1), datetime(2024, 3, 9, 6)], ["2024-03-01", "2024-03-09 06:00:00"]),
    ],
)
def test_names_and_dates_are_tabled_as_the_axis_shows_them(kind, x, shown):
    rows = Chart(lambda ax: getattr(ax, kind)(x, [5, 7], label="n")).rows()
    assert rows == [["series", "x", "y"], ("n", shown[0], 5), ("n", shown[1], 7)]


def test_a_second_axis_is_named_and_unknown_units_are_refused():
    def twins(ax):
        ax.set_ylabel("each")
        ax.plot([1], [2], label="a")
        right = ax.twinx()
        right.set_ylabel("in all")
        right.plot([1], [30], label="b")

    assert Chart(twins).rows() == [["series", "x", "each"], ("a", 1, 2), ("b (in all)", 1, 30)]
    with pytest.raises(ValueError, match="units that a table cannot give"):
        Chart(lambda ax: (ax.plot([datetime(2024, 3, 1)], [1]), ax.set_xticks([]))).rows()


def test_a_histogram_is_tabled_without_its_guide_line_and_an_image_is_refused():
    def histogram(ax):
        ax.hist([1, 1, 2], bins=[0.5, 1.5, 2.5], label="rolls")
        ax.axvline(1.3, label="mean")
        ax.plot([1], [5])

    assert Chart(histogram).rows()[1:] == [("rolls", 1, 2), ("rolls", 2, 1), ("1", 1, 5)]
    with pytest.raises(ValueError, match="no lines, bars or points"):
        Chart(lambda ax: ax.imshow([[1]])).rows()


@pytest.mark.parametrize("then", [plt.legend, plt.close])  # in a notebook, `show` closes it
def test_drawing_through_pyplot_is_explained(then):
    plt.close("all")
    with pytest.raises(ValueError, match="not through plt"):
        Chart(lambda ax: (plt.plot([1], label="lost"), then())).figure()
    assert (plt.get_fignums(), plt.rcParams["figure.hooks"]) == ([], [])


@each_figure
def test_every_figure_has_data_and_alt_text(name):
    chart = FIGURES[name]()
    header, *rows = chart.rows()
    assert {len(row) for row in rows} == {len(header)}
    data, metadata = chart.figure()._repr_mimebundle_()
    assert data["image/png"].startswith(b"\x89PNG")
    tag = BeautifulSoup(data["text/html"], "html.parser").img
    assert metadata["image/png"]["alt"] == tag["alt"] == repr(chart)
    assert b64decode(tag["src"].split(",")[1]) == data["image/png"]
    assert len(repr(chart).split()) > 10


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: charts.loteria_length().save("chart.jpg"), "format 'jpg'"),
        (lambda: charts.loteria_winners(players=0), "players must be .* not 0"),
        (lambda: charts.loteria_winners(players=50, up_to=20), "from 1 to 20, not 50"),
        (lambda: charts.loteria_winners(players=50, marker=False), "players=50 has no effect"),
        (lambda: charts.bridge_ladder("1C P X"), "illegal"),
        (lambda: charts.loteria_length().figure(size=(1, 1)), "width must be .* not 1"),
        (lambda: charts.loteria_length().figure(style="prnit"), "style must be .* not 'prnit'"),
        (lambda: charts.loteria_length().save("a.png", dpi=5000), "dpi must be .* not 5000"),
        (lambda: charts.loteria_length().export("pdf", sliders="players"), "html format only"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
