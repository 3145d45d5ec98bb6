from base64 import b64decode

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as prose
from nbformat.v4 import new_notebook

from oddsbook.cli import main

PROSE = r"""# Dice & <b>coins</b>

It costs \$5 or \$6: see [the next](second%20one.ipynb#A-part), [data](data.csv), [lost](x.ipynb).

$\binom{\text{out}}{2} < 3$, $\left( x$, `$not$` and $$\frac{1}{2}$$

![a dot](dot.svg)
"""
EXPLORER = """
from oddsbook.explore import explore

def line(ax, n=1234):
    ax.set_axis_off()

explore(line, n=(1, 5000))
"""
INTERACT = """
import ipywidgets, matplotlib.pyplot as plt

print("before")
display(ipywidgets.Password("not for the page"))

@ipywidgets.interact(k=(1, 9), kind=["fair", "loaded"])
def roll(k=3, kind="loaded"):
    plt.plot([0, k])
    plt.show()
"""


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


def site(*arguments):
    main(["site", *map(str, arguments)])


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit, match="2"):
        site(*arguments)
    return capsys.readouterr().err.splitlines()[-1]


def soup(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reader")
    (folder / "data.csv").write_text("1,2")
    (folder / "dot.svg").write_text("<svg/>")
    write(
        folder / "first.ipynb",
        prose(PROSE),
        code("import sys; print(open('data.csv').read()); print('warned', file=sys.stderr)"),
        code("import sympy; sympy.binomial(*sympy.symbols('n k'))"),
        code("1 / 0", metadata={"tags": ["raises-exception"]}),
        code(INTERACT),
        code("plt.plot([1, 2]);", metadata={"alt": 'A "rising" line'}),
    )
    write(folder / "second one.ipynb", prose("## A part\n\n## On $x$"), code(EXPLORER))
    site(folder, "--out", folder / "out")
    return folder / "out"


def test_a_readers_notebooks_get_a_front_page_and_downloads(built):
    links = soup(built / "index.html").select("#contents > a")
    assert [(link["href"], link.text) for link in links] == [
        ("first.html", "Dice & coins"),
        ("second%20one.html", "second one"),
    ]
    sections = [link["href"] for link in soup(built / "index.html").select("#contents p a")]
    assert sections == ["second%20one.html#A-part", "second%20one.html#On-"]
    assert soup(built / "first.html").select_one("#run a")["href"] == "first.ipynb"
    assert (built / "first.ipynb").read_bytes() == (built.parent / "first.ipynb").read_bytes()


def test_links_lead_to_pages_or_hold_their_files(built):
    page = soup(built / "first.html")
    following, data = page.select(".text_cell p a")
    assert following["href"] == "second%20one.html#A-part"
    assert soup(built / "second one.html").find(id="A-part")
    assert b64decode(data["href"].split(",")[1]) == b"1,2"
    assert page.find("img", alt="a dot")["src"].startswith("data:image/svg+xml;")
    assert "It costs $5 or $6: see the next, data, lost." in page.text


def test_formulas_are_typeset_or_else_shown_as_written(built):
    page = soup(built / "first.html")
    assert [formula["alt"] for formula in page.select("img.formula")] == [
        r"\binom{\text{out}}{2} < 3",
        r"\frac{1}{2}",
        r"\displaystyle {\binom{n}{k}}",
    ]
    assert [written.text for written in page.select(".text_cell code")] == [r"\left( x", "$not$"]


def test_cells_run_beside_their_data_and_plain_widgets_leave_their_pictures(built):
    page = soup(built / "first.html")
    texts = [output.text.strip() for output in page.select(".output_text:not(.output_error)")]
    assert texts == ["1,2", "before", "k 3", "kind loaded"]
    assert "ZeroDivisionError" in page.select_one(".output_error").text
    alts = [picture["alt"] for picture in page.select(".output_png img")]
    assert alts == ["A picture in “Dice & coins”", 'A "rising" line']
    assert all(picture.has_attr("width") for picture in page.select(".output_png img"))  # retina
    assert page.select_one("main .note a")["href"] == "#run"


def test_a_long_slider_is_thinned_and_keeps_its_value(built):
    page = soup(built / "second one.html")
    assert 100 <= int(page.select_one("figure input")["max"]) <= 121
    assert page.select_one("figure output").text == "1234"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1 / 0\nprint(x)", "(x = 1 / 0): ZeroDivisionError: division by zero"),
        ("import os; os._exit(1)", "DeadKernelError"),
        ("import ipywidgets\nipywidgets.interact(lambda n=0: 1 / n)", "ZeroDivisionError"),
    ],
)
def test_a_failing_cell_is_named_and_nothing_is_written(tmp_path, capsys, source, cause):
    notebook = write(tmp_path / "bad.ipynb", prose("# Bad"), code(source))
    message = refusal(capsys, notebook, "--out", tmp_path / "out")
    assert "bad.ipynb, cell 2" in message
    assert cause in message
    assert not (tmp_path / "out").exists()


def test_only_its_own_untouched_files_are_replaced_or_removed(tmp_path, capsys):
    a, b = (write(tmp_path / name, prose("# Hello")) for name in ("a.ipynb", "index.ipynb"))
    out = tmp_path / "out"
    site(a, "--out", out)
    (out / "CNAME").write_text("mine")
    (out / "a.ipynb").write_text("edited")
    before = contents(out)
    assert "a.ipynb is your own file" in refusal(capsys, a, "--out", out)
    assert contents(out) == before

    site(b, "--out", out)
    assert set(contents(out)) == {".oddsbook-site", "CNAME", "a.ipynb", "index.html", "index.ipynb"}
    assert soup(out / "index.html").h1.text == "Hello"
    assert "a.ipynb is your own file" in refusal(capsys, a, "--out", tmp_path)


@pytest.mark.parametrize("text", ["", "hello", "[]", "{}", '{"nbformat": 4}'])
def test_what_is_not_a_notebook_is_refused(tmp_path, capsys, text):
    (tmp_path / "x.ipynb").write_text(text)
    assert "x.ipynb is neither a notebook nor" in refusal(capsys, tmp_path, "--out", tmp_path / "o")


def test_notebooks_of_one_name_and_a_file_for_a_folder_are_refused(tmp_path, capsys):
    (tmp_path / "b").mkdir()
    twins = write(tmp_path / "a.ipynb", code("1 / 0")), write(tmp_path / "b" / "A.ipynb")
    assert "a name of its own" in refusal(capsys, *twins, "--out", tmp_path / "out")
    assert "must be a folder" in refusal(capsys, twins[0], "--out", twins[1])
    assert not (tmp_path / "out").exists()
