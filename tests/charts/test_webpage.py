import gzip
import json
import re
from base64 import b64decode
from typing import Annotated

import ipywidgets as widgets
import pytest
from bs4 import BeautifulSoup

from oddsbook import charts
from oddsbook.charts import Chart, Slider, webpage
from oddsbook.cli import main
from oddsbook.explore import explore
from oddsbook.progress import progress


def frames(page):
    """Each frame of a page, with its picture put together."""
    packed = re.search(rb'atob\("(.*?)"', page)[1]
    lines, found = json.loads(gzip.decompress(b64decode(packed)))
    return [f | {"svg": "\n".join(lines[n] for n in f.get("lines", [])).encode()} for f in found]


def inverse(ax, n=1, kind="a"):
    ax.set_axis_off()
    ax.set_title(f"{kind} {1 / n}")


def test_each_frame_and_the_still_are_the_saved_figure_of_their_setting():
    chart = Chart(charts.loteria_length, players=Slider("players", 1, 3))
    page = chart.export("html", size=5, style="dark")
    saved = [
        charts.loteria_length(players=n).export("svg", size=5, style="dark") for n in (1, 2, 3)
    ]
    assert [frame["svg"] for frame in frames(page)] == saved
    assert b64decode(BeautifulSoup(page, "html.parser").img["src"].split(",")[1]) == saved[-1]


@pytest.mark.parametrize(
    ("control", "shown"),
    [
        ((1, 3), "1 2 3"),
        ((0.5, 1.5, 0.5), "0.5 1 1.5"),
        ([1, 5, 2], "1 5 2"),
        (widgets.IntSlider(4, min=1, max=5, step=2), "1 3 4 5"),
        (widgets.FloatLogSlider(1, min=0, max=2, step=1), "1 10 100"),
        (widgets.SelectionSlider(options={"one": 1, "six": 6}), "1 6"),
        (widgets.RadioButtons(options=[("two", 2), ("four", 4)]), "2 4"),
    ],
)
def test_a_readers_controls_become_sliders(control, shown):
    found = frames(explore(inverse, n=control).chart.export("html"))
    assert [frame["shown"][0] for frame in found] == shown.split()
    assert [frame["alt"] for frame in found] == [f"a {1 / float(n)}." for n in shown.split()]
    assert found[0]["rest"] == "kind: a"


def test_a_slider_comes_before_a_menu_unless_the_menu_is_named():
    chart = explore(inverse, n=[1, 2], kind=(1, 3)).chart
    assert list(webpage.stops_of(chart.settings)) == ["kind"]
    assert list(webpage.stops_of(chart.settings, ["n", "kind"])) == ["n", "kind"]
    with pytest.raises(ValueError, match="unknown slider 'm'"):
        chart.export("html", sliders="m")


def test_a_slider_obeys_the_one_that_limits_it():
    def hall(
        ax,
        cards: Annotated[int, Slider("cards", 1, 3)] = 3,
        prizes: Annotated[int, lambda s: Slider("", 1, s["cards"]) if s["cards"] > 1 else None] = 1,
    ):
        ax.set_title(f"{cards}{prizes}")

    found = frames(Chart(hall).export("html", sliders=["cards", "prizes"]))
    assert " ".join("".join(frame["shown"]) for frame in found) == "1– 1– 1– 21 22 22 31 32 33"
    assert " ".join(frame["alt"][:2] for frame in found) == "11 11 11 21 22 22 31 32 33"


def test_a_position_with_no_picture_says_why_but_the_first_view_must_draw():
    first, second = frames(Chart(inverse, n=Slider("n", 0, 1)).export("html"))
    assert (first["svg"], first["notes"]) == (b"", "There is no picture here: division by zero")
    assert second["alt"] == "a 1.0."
    with pytest.raises(ZeroDivisionError):
        Chart(inverse, n=0).export("html")


def test_too_many_frames_are_refused_before_any_is_drawn():
    drawn = []
    chart = Chart(lambda ax, a=1, b=1: drawn.append(a), a=Slider("a", 1, 91), b=Slider("b", 1, 11))
    with pytest.raises(ValueError, match=r"1,000 frames, not 1,001 \(91 of a × 11 of b\)"):
        chart.export("html", sliders="a,b")
    assert not drawn


def test_the_command_writes_a_small_page_and_shows_progress(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(progress.keywords, "delay", 0)
    main(["figures", "bridge-lengths", "--format", "html", "--out", str(tmp_path)])
    page = (tmp_path / "bridge-lengths.html").read_bytes()  # the book's heaviest frames
    assert len(page) / len(frames(page)) * 60 < 500_000
    assert f"/{len(frames(page))} [" in capsys.readouterr().err


def test_the_button_counts_its_frames_and_saves_the_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    view, said = explore(inverse, n=(1, 2)), []
    view.saved.observe(lambda change: said.append(change.new), "value")
    view.buttons["html"].click()
    assert said[:2] == ["Drawing frame 1 of 2…", "Drawing frame 2 of 2…"]
    assert (tmp_path / "saved" / "inverse.html").read_bytes() == view.chart.export("html")


@pytest.mark.parametrize(
    ("title", "alt"), [("$k$ wins", "k wins."), ("$5", "$5."), (r"\$5 or \$6", "$5 or $6.")]
)
def test_the_words_for_a_picture_keep_only_real_dollars(title, alt):
    (frame,) = frames(
        Chart(lambda ax, n=1: ax.set_title(title), n=Slider("n", 1, 1)).export("html")
    )
    assert frame["alt"] == alt
