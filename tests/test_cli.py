from pathlib import Path

import pytest

from oddsbook import charts
from oddsbook.cli import main


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def test_a_changed_figure_does_not_replace_the_standard_one():
    main(["figures", "Loteria_Length"])
    main(
        [
            "figures",
            "loteria-length",
            "--set",
            "Players=2,500",
            "--format",
            "CSV",
            "--format",
            "svg",
        ]
    )
    assert written() == [
        "figures/loteria-length.png",
        "figures/loteria-length.svg",
        "figures/loteria-length_players-2500.csv",
        "figures/loteria-length_players-2500.svg",
    ]
    assert Path(written()[2]).read_bytes() == charts.loteria_length(2500).export("csv")


def test_a_title_of_your_own():
    main(
        [
            "figures",
            "loteria-length",
            "--set",
            "title=../$5 or $6",
            "--format",
            "svg",
            "--out",
            "a/b",
        ]
    )
    (path,) = map(Path, written())
    assert path.parent == Path("a/b")
    assert "../$5 or $6" in path.read_text("utf-8")


def test_different_settings_never_share_a_name():
    titles = ["", "Prize > $5", "Prize < $5", "cards: 50", "cards-50", "A", "a"]
    variations = [[], ["--set", "cards=50"], ["--size", "5"], ["--style", "print"]]
    variations += [["--set", f"title={title}"] for title in titles]
    variations += [["--set", f"pattern={pattern}"] for pattern in ("x", "XXXXX" + " ....." * 4)]
    for options in variations:
        main(["figures", "hall-length", "--format", "csv", *options])
    assert len({name.lower() for name in written()}) == len(variations)


def test_a_size_a_style_and_any_name_for_a_pattern():
    line = "figures loteria-length --size 3.3x2.4 --style print --set rules=chorro --format png"
    main([*line.split(), "--dpi", "300"])
    assert written() == ["figures/loteria-length_rules-line_size-3.3x2.4_style-print_dpi-300.png"]
    chart = charts.loteria_length(rules="line")
    assert Path(written()[0]).read_bytes() == chart.export(
        "png", 300, size=(3.3, 2.4), style="print"
    )


def test_the_list_names_every_figure_and_writes_nothing(capsys):
    main(["figures", "--list"])
    listed = [line.split(":")[0] for line in capsys.readouterr().out.splitlines() if line[0] != " "]
    assert (listed, written()) == (sorted(charts.FIGURES), [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required"),
        ("figures loteria-winers", "Did you mean 'loteria-winners'"),
        ("figures loteria-winners --set player=3", "Did you mean 'players'"),
        ("figures loteria-winners --set players", "NAME=VALUE"),
        ("figures loteria-board loteria-winners --set players=-3", "not -3"),
        ("figures loteria-winners --set rules=", "at least one house rule"),
        ("figures game-night --set words=60", "no effect"),
        ("figures --port 8899", "unrecognized arguments: --port"),
        ("lab one two", "one folder, not one and two"),
        ("figures --format gif", "gif"),
        ("figures loteria-length --size big", "such as 3.3x2.4"),
        ("figures loteria-length --style nope", "style must be"),
        ("figures loteria-length --slider players", "--format html"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(line, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    (error,) = capsys.readouterr().err.splitlines()
    assert message in error
    assert written() == []


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError("disk full")])
def test_a_failed_write_leaves_the_good_file(failure, monkeypatch):
    main(["figures", "loteria-length", "--format", "csv"])
    good = Path("figures/loteria-length.csv").read_bytes()

    def half(path, contents):
        path.write_text("half")
        raise failure

    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(SystemExit):
        main(["figures", "loteria-length", "--format", "csv"])
    assert [Path(name).read_bytes() for name in written()] == [good]
