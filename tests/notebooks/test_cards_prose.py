import numpy as np

import oddsbook as ob
from book import NOTEBOOKS, check_prose, read, sources


def test_real_cards():
    (path,) = (path for path in NOTEBOOKS if path.name.startswith("08"))
    names = {}
    exec(sources(read(path), "code")[0], names)
    boards, game = names["boards"], ob.loteria()
    report, full = (ob.audit(g, boards, seed=5) for g in (game, ob.loteria("blackout")))
    shapes = [shape for pattern in game.patterns for shape in pattern.shapes]
    sets = [frozenset(board[cell] for cell in shape) for board in boards for shape in shapes]
    shared = np.reshape([sets.count(s) > 1 for s in sets], (10, -1))
    worst = np.sort(report.shares.argsort()[:3])
    assert shared[worst].sum(axis=1).tolist() == [4, 4, 4]
    assert not shared[:, :9].any()  # These are the rows, the columns and the corners.
    stirred = np.random.default_rng(1).permuted(boards.reshape(10, 16), axis=1).reshape(10, 4, 4)
    packs = [ob.deal(game, 10, seed) for seed in range(100)]
    best = min(packs, key=lambda pack: ob.simulate(game, pack, 10_000, seed=1).winners.sf(1))
    overlaps = np.sort([[len(np.intersect1d(a, b)) for b in boards] for a in boards])[:, -2]
    top, (low, next_low) = full.shares.argmax(), np.sort(full.shares.argsort()[:2])
    assert f"{full.shares[low]:.0%}" == f"{full.shares[next_low]:.0%}"
    check_prose(
        "08",
        given="1 54 25 28 0 90",
        computed=[
            f"boards tie in {ob.audit(game, boards, seed=1).ties.value:.1%} of games, "
            f"where ten random boards tie in {ob.winners(game, 10).sf(1):.1%}",
            "rows begin {}, {}, {} and {}".format(*boards[0, :, 0]),
            f"There are {shared.sum() // 2} such sets",
            f"the same pictures tie in {ob.audit(game, stirred, seed=1).ties.value:.1%}",
            "in the audit were {}, {} and {}".format(*worst + 1),
            f"Board {top + 1} has at most {overlaps[top]} pictures in common with any other, "
            f"and takes {full.shares[top]:.0%}",
            f"Boards {low + 1} and {next_low + 1} have {overlaps[low]} in common, "
            f"and take {full.shares[low]:.0%} each",
            f"the {len(packs)} packs still ties in {ob.audit(game, best, seed=2).ties.value:.1%}",
            f"finds ties in {full.ties.value:.0%} of games, "
            f"and random boards tie in {full.random_ties.value:.0%}",
        ],
    )
