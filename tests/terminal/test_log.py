from oddsbook.terminal.log import Log


def test_a_start_replaces_the_file_and_each_line_is_there_at_once(rigged, tmp_path):
    log = Log(tmp_path / "bingo.log")
    log.path.write_text("an old game\n")
    log.start(rigged(win="corners"))
    log.write("key down")
    assert log.path.read_text().splitlines() == [
        "seed 0",
        "win corners",
        "card    1   16   31   46   61",
        "card    2   17   32   47   62",
        "card    3   18 FREE   48   63",
        "card    4   19   34   49   64",
        "card    5   20   35   50   65",
        "key down",
    ]


def test_a_log_that_fails_stays_shut_until_the_next_start(rigged, tmp_path):
    log = Log(tmp_path / "bingo.log")
    log.path.mkdir()
    log.start(rigged())
    assert log.trouble.startswith("Cannot write bingo.log: ")
    log.path.rmdir()
    log.write("key down")
    assert not log.path.exists()
    log.start(rigged())
    assert not log.trouble
    assert log.path.read_text().startswith("seed 0\n")
