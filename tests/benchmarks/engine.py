"""The simulator and the exact engine, against the baseline."""

from statistics import median

import oddsbook as ob
from benchmarks import baseline
from benchmarks.hall_patterns import PICTURES
from benchmarks.timing import against, cpu, in_new_process, row, table, unit

TURNS = 5
TRIES = 2  # in a turn, for each side
HALLS = [2, 7, 23, 60, 170, 450, 1300, 4700, 19_000, 83_000, 310_000, 1_000_000]
OTHERS = {
    "75-ball, two lines": ob.bingo75("two lines"),
    "75-ball, blackout": ob.bingo75("blackout"),
    "75-ball, six pack": ob.bingo75("six pack"),
    "75-ball, a lopsided drawing": ob.bingo75("X.... XX... XX... XXXX. XXXXX"),
    "80-ball": ob.bingo80(),
    "30-ball": ob.bingo30(),
    "Lotería": ob.loteria(),
    "7x7, 1,000 words": ob.custom(1000, 7, 7),
}


def our_time(game, hall, games, strips):
    return cpu(lambda: ob.simulate(game, hall, games, seed=1, strips=strips), TRIES) / games


def baseline_time(hall, games):
    play = baseline.simulate if isinstance(hall, int) else baseline.simulate_fixed
    return cpu(lambda: play(hall, games), TRIES) / games


def speedup(game, cards, fixed=False, strips=False):
    """Times the baseline, and peak MB. The two take turns, so one busy spell decides nothing."""
    hall = ob.deal(game, cards, seed=1) if fixed else cards
    games = (40 if fixed else 3) * 10**6 // cards
    ratios = []
    for _ in range(TURNS):
        theirs = baseline_time(hall, games if fixed else games // 6)
        ours, peak = in_new_process(our_time, game, hall, games, strips)
        ratios.append(theirs / ours)
    return median(ratios), peak


def exact(game):
    """CPU seconds for the first length and winners, and then for each other hall."""
    return [cpu(lambda n=n: (ob.game_length(game, n), ob.winners(game, n))) for n in (100, *HALLS)]


def exact_in_one_process(games):
    return [exact(game) for game in games]


def exact_row(name, games, targets=(0.35, 0.02, 0.05)):
    """The slowest first answer among some games, and the median and slowest of all their moves."""
    times, peak = in_new_process(exact_in_one_process, games)
    moves = [seconds for _, *later in times for seconds in later]
    figures = [x / unit() for x in (max(first for first, *_ in times), median(moves), max(moves))]
    cells = (against(f"{x:.3f}", x <= limit) for x, limit in zip(figures, targets, strict=True))
    row(name, *cells, against(peak, peak <= 500))


def report():
    table("simulate", "times the baseline", "target", "peak MB")
    for cards, fixed, target in (
        (1, False, 8),
        (100, False, 20),
        (1000, False, 20),
        (1000, True, 2),
    ):
        ratio, peak = speedup(ob.bingo75(), cards, fixed)
        name = f"75-ball, {cards:,} {'fixed' if fixed else 'fresh'}"
        row(name, f"{ratio:.1f}", against(target, ratio >= target), peak)
    others = [(name, game, False) for name, game in OTHERS.items()]
    others += [("90-ball", ob.bingo90(), False), ("90-ball in strips", ob.bingo90(), True)]
    for name, game, strips in others:
        ratio, peak = speedup(game, 100, strips=strips)
        row(f"{name}, 100 fresh", f"{ratio:.1f}", against(8, ratio >= 8), peak)

    table("exact length and winners (units)", "first", "another N, median", "worst", "peak MB")
    for name, game in {"75-ball": ob.bingo75(), **OTHERS}.items():
        exact_row(name, [game])
    for how, views in (("as drawn", str), ("with their turns", ob.turned)):
        games = [ob.bingo75(views(picture)) for picture in PICTURES.values()]
        exact_row(f"75-ball, {len(games)} letters, arrows, kites and blocks {how}", games)
    for win in ("full house", "early five"):
        exact_row(f"90-ball, {win} (no target)", [ob.bingo90(win)], targets=[float("inf")] * 3)
