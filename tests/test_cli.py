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
