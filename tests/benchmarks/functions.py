"""Every public function, on a usual input and on one about ten times as large."""

import oddsbook as ob
from benchmarks.timing import cpu, in_new_process, row, table, unit
from oddsbook import bridge

# Each is timed in a new process, so that nothing is cached, with `n` at both of its sizes.
CASES = [
    ("ob.loteria(), ob.bingo75(), ob.bingo80(), ob.bingo30(), ob.bingo90()", None, None),
    ("ob.custom(n, 7, 7, win='three lines')", 90, 900),
    ("ob.turned(' '.join(['X' + '.' * (n - 1)] * n))", 3, 7),
    ("ob.chance(1 / n)", 30, 300_000),
    ("ob.win_probability(ob.custom(n), n // 2)", 90, 900),
    ("ob.game_length(ob.custom(n), 140)", 90, 900),
    ("ob.game_length(ob.bingo75(), n, 3)", 140, 1400),
    ("ob.winners(ob.custom(n), 140)", 90, 900),
    ("ob.winners(ob.bingo75(), n, 3)", 140, 1400),
    ("ob.winners(ob.bingo75(), n, call=15)", 140, 1400),
    ("ob.Distribution(range(n)).ppf([0.1, 0.9])", 90, 900),
    ("ob.simulate(ob.bingo75(), n, 20_000)", 140, 1400),
    ("ob.simulate(ob.bingo75(), 140, n)", 20_000, 200_000),
    ("ob.simulate(ob.custom(n), 140, 20_000)", 90, 900),
    ("ob.deal(ob.bingo75(), n)", 90_000, 900_000),
    ("ob.deal(ob.bingo90(), n, strips=True)", 90_000, 900_000),
    ("ob.draw(ob.custom(n))", 90, 900),
    ("ob.pool_for_length(ob.custom(45), n, 40)", 17, 170),
    ("ob.pool_for_ties(ob.custom(45), 1 / n, 40)", 9, 90),
    ("ob.cards_for_length(ob.bingo75(), n)", 21, 9),
    ("ob.cards_for_length(ob.bingo90(), n)", 21, 13),
    ("ob.jackpot_limit(ob.bingo90('full house'), 30, n, strips=True)", 144, 1440),
    ("ob.jackpot_limit(ob.bingo75('blackout'), 30, n)", 140, 1400),
    ("bridge.count_auctions(n), bridge.count_deals()", 20, 200),
    ("bridge.auctions_by_length(n)", 20, 200),
    ("bridge.auctions_by_bids(n), bridge.auctions_by_contract(n)", 20, 200),
    ("bridge.longest_auction(n)", 20, 200),
    ("bridge.all_auctions(n)", 2, 3),
    ("bridge.Auction.parse(bridge.longest_auction(n).calls).legal_calls()", 3, 35),
    ("bridge.link_tree()", None, None),
    ("bridge.next_call(bridge.parse_deal(bridge.random_deal(1))[0], [])", None, None),
    ("bridge.decode_deal(bridge.bid_deal(bridge.random_deal(1)))", None, None),
    ("bridge.placed_cards(bridge.bid_deal(bridge.random_deal(1)).calls[:n])", 8, 80),
]


def timed(source, n):
    return cpu(lambda: eval(source, {"ob": ob, "bridge": bridge, "n": n}))


def report():
    table("first call", "n", "units", "peak MB")
    for source, *sizes in CASES:
        sizes = list(dict.fromkeys(sizes))
        runs = [in_new_process(timed, source, n) for n in sizes]
        row(
            f"`{source}`",
            "; ".join(f"{n:,}" for n in sizes if n),
            "; ".join(f"{seconds / unit():.4f}" for seconds, _ in runs),
            "; ".join(str(peak) for _, peak in runs),
        )
