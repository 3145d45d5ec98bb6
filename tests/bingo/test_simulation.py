import pickle
import tracemalloc
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import permutations
from multiprocessing import get_context

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

import brute
import oddsbook as ob
from oddsbook.bingo.packs import check_pack
from oddsbook.bingo.simulation import batches, playing, sampling, sharing
from oddsbook.progress import progress


def assert_agrees(played, truth):
    """No part of the simulated cdf is further from the truth than luck allows."""
    values = np.arange(played.values[0] - 1, played.values[-1] + 1)
    seen = np.round(played.cdf(values) * played.games)
    luck = binom(played.games, truth.cdf(values))
    assert min(luck.cdf(seen).min(), luck.sf(seen - 1).min()) > 1e-6


def distribution(chances):
    return ob.Distribution([float(chances[k]) for k in range(max(chances) + 1)])


NAMED = [ob.bingo75(name) for name in ("line", "two lines", "corners", "x", "blackout")]
NAMED.append(ob.bingo75("postage stamp", skip_unused=True))


@pytest.mark.parametrize(
    "game", [*NAMED, ob.bingo80(), ob.bingo30(), ob.loteria(), ob.custom(700, 7, 7)], ids=repr
)
@pytest.mark.parametrize(("cards", "prizes"), [(1, 1), (5, 2), (300, 1), (40, 7)])
def test_against_the_exact_engine(game, cards, prizes):
    played = ob.simulate(game, cards, min(30_000, 900_000 // cards), prizes, seed=cards)
    assert_agrees(played.length, ob.game_length(game, cards, prizes))
    assert_agrees(played.winners, ob.winners(game, cards, prizes))


@given(brute.games(side=4, spare=5), st.integers(1, 30), st.integers(1, 4))
def test_random_games_against_the_exact_engine(game, cards, prizes):
    prizes = min(prizes, cards)
    played = ob.simulate(game, cards, 4000, prizes, seed=1)
    assert_agrees(played.length, ob.game_length(game, cards, prizes))
    assert_agrees(played.winners, ob.winners(game, cards, prizes))


def test_the_check_can_tell_the_independence_formula_from_the_truth():
    played = ob.simulate(ob.bingo75(), 1000, 3000, seed=1)
    with pytest.raises(AssertionError):
        assert_agrees(played.length, ob.game_length(ob.custom(75, free_center=True), 1000))


@pytest.mark.parametrize("game", [ob.custom(1000, 7, 7), ob.custom(256, 2, 2, win="two lines, x")])
@pytest.mark.parametrize(("cards", "prizes", "each"), [(100, 1, 1), (500, 3, 2)])
def test_leaving_hopeless_cards_half_dealt_changes_nothing(game, cards, prizes, each, monkeypatch):
    quick = ob.simulate(game, cards, 1000, prizes, seed=1, each=each)
    monkeypatch.setattr(playing, "LARGE_POOL", 1001)
    plain = ob.simulate(game, cards, 1000, prizes, seed=1, each=each)
    assert quick.length.chances.tolist() == plain.length.chances.tolist()
    assert quick.winners.chances.tolist() == plain.winners.chances.tolist()
    assert quick.patterns == plain.patterns


def test_a_huge_hall():
    played = ob.simulate(ob.loteria(), 200_000, 20, seed=1)
    assert_agrees(played.winners, ob.winners(ob.loteria(), 200_000))


@pytest.mark.parametrize("game", brute.TINY, ids=repr)
def test_against_every_game_of_a_tiny_hall(game):
    played, truth = ob.simulate(game, 3, 50_000, prizes=2, seed=1), brute.hall(game, 3, 2)
    assert_agrees(played.length, distribution(brute.margin(truth, 0)))
    assert_agrees(played.winners, distribution(brute.margin(truth, 1)))


@pytest.mark.parametrize("count", [2, 9])
def test_fixed_cards_against_every_order_of_the_balls(count):
    game = ob.custom(6, 2, 2, by_column=True)
    grids = ob.deal(game, count, seed=2)
    cards = [{cell: grid[cell] for cell in game.cells} for grid in grids]
    lengths, winners, endings = Counter(), Counter(), Counter()
    for order in permutations(range(1, 7)):
        calls = [brute.winning_call(game, card, order) for card in cards]
        lengths[min(calls)] += 1
        winners[calls.count(min(calls))] += 1
        for name in ("row", "column", "diagonal"):
            alone = game.won_by(name)
            endings[name] += min(brute.winning_call(alone, c, order) for c in cards) == min(calls)
    played = ob.simulate(game, grids.tolist(), 50_000, seed=1)
    assert_agrees(played.length, distribution(lengths))
    assert_agrees(played.winners, distribution(winners))
    for name, share in played.patterns.items():
        assert abs(share.value - endings[name] / 720) < 4 * share.error


@pytest.mark.parametrize("prizes", [1, 2])
def test_people_with_several_cards_against_every_order_of_the_balls(prizes):
    game = ob.custom(6, 2, 2, win="row")
    grids = ob.deal(game, 6, seed=2)
    cards = [{cell: grid[cell] for cell in game.cells} for grid in grids]
    lengths, winners = Counter(), Counter()
    for order in permutations(range(1, 7)):
        calls = [brute.winning_call(game, card, order) for card in cards]
        people = sorted(map(min, calls[::2], calls[1::2]))
        lengths[people[prizes - 1]] += 1
        winners[sum(call <= people[prizes - 1] for call in people)] += 1
    played = ob.simulate(game, grids, 50_000, prizes, seed=1, each=2)
    assert_agrees(played.length, distribution(lengths))
    assert_agrees(played.winners, distribution(winners))


def test_people_tie_less_often_than_cards():
    people = ob.simulate(ob.bingo75(), 120, 150_000, seed=1, each=6).winners
    assert people.sf(1) == pytest.approx(0.1646774100, abs=3 * people.error(0.165))
    assert people.sf(1) + 3 * people.error(0.165) < 0.1704272605


@given(brute.games(side=4, spare=80) | st.sampled_from(NAMED))
def test_winning_calls_against_marking_each_card(game):
    grids = ob.deal(game, 3, seed=1)
    cards = [{cell: grid[cell] for cell in game.cells} for grid in grids]
    called_at = playing.random_calls(game, sampling.generator(1), 2)
    orders = (called_at.argsort(axis=0) + 1).T.tolist()
    assert playing.winning_calls(game, check_pack(game, grids), called_at).tolist() == [
        [brute.winning_call(game, card, order) for order in orders] for card in cards
    ]


def test_winning_calls_of_a_pack_too_large_for_one_chunk():
    game = ob.bingo90("full house")
    pack = check_pack(game, ob.deal(game, 700, seed=1))
    called_at = playing.random_calls(game, sampling.generator(1), 500)
    assert (playing.winning_calls(game, pack, called_at) == called_at[pack].max(axis=0)).all()


@pytest.mark.parametrize("win", ob.bingo90().pattern_names)
@pytest.mark.parametrize("strips", [False, True])
def test_one_ticket_against_the_exact_engine(win, strips):
    played = ob.simulate(ob.bingo90(win), 1, 10_000, seed=1, strips=strips)
    assert_agrees(played.length, ob.game_length(ob.bingo90(win)))


def test_no_two_tickets_of_a_strip_can_tie():
    game = ob.bingo90()
    assert ob.simulate(game, 6, 5000, seed=1, strips=True).winners.pmf(1) == 1
    assert ob.simulate(game, ob.deal(game, 6, 1, strips=True), 5000, seed=1).winners.pmf(1) == 1
    assert ob.simulate(game, 6, 5000, seed=1).winners.pmf(1) < 1


@pytest.mark.parametrize("cards", [10, ob.deal(ob.bingo75(), 10, seed=1)], ids=["fresh", "fixed"])
def test_one_seed_gives_one_result_however_the_work_is_split(cards, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 5000)
    monkeypatch.setattr(sharing, "MAX_PENDING", 3)
    alone = ob.simulate(ob.bingo75(), cards, 4321)
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))):
        with executor:
            shared = ob.simulate(ob.bingo75(), cards, 4321, seed=alone.seed, executor=executor)
        assert shared.length.chances.tolist() == alone.length.chances.tolist()
        assert repr(shared) == repr(alone)


class Workers(Executor):
    """Stands in for processes that take turns, each with a memory of its own."""

    def __init__(self, count, monkeypatch):
        self.memories, self.monkeypatch, self.sizes = [{} for _ in range(count)], monkeypatch, []

    def submit(self, function, *arguments):
        self.sizes.append(len(pickle.dumps(arguments)))
        self.monkeypatch.setattr(
            sharing, "_kept", self.memories[len(self.sizes) % len(self.memories)]
        )
        future = Future()
        future.set_result(function(*arguments))
        return future


@pytest.mark.parametrize(("workers", "most"), [(1, 1), (3, 7), (10_000, 300)])
def test_a_pack_is_sent_a_few_times_a_worker_and_not_with_every_batch(workers, most, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 5000)
    game, executor = ob.bingo75(), Workers(workers, monkeypatch)
    pack = ob.deal(game, 1000, seed=1)
    shared = ob.simulate(game, pack, 1500, seed=1, executor=executor)
    assert 1 <= sum(size > 1000 for size in executor.sizes) <= most
    assert repr(shared) == repr(ob.simulate(game, pack, 1500, seed=1))


def pictures(count):
    cells = np.random.default_rng(1).permuted(np.tile([*"XXXXX" + "." * 20], (count, 1)), axis=1)
    return ob.bingo75([" ".join(map("".join, picture)) for picture in cells.reshape(-1, 5, 5)])


def test_many_pictures_are_played_a_few_games_at_a_time():
    game = pictures(200)
    tracemalloc.start()
    played = ob.simulate(game, 3000, 250, seed=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3000 * 250 * 200 / 2
    assert sum(share.value for share in played.patterns.values()) >= 1
    with pytest.raises(ValueError, match=r"with 200 patterns, cards .* 500,000, not 1000000"):
        ob.simulate(game, 10**6)


def test_an_endless_run_holds_few_batches_and_cancels_them_when_interrupted():
    class Interrupted(Future):
        def result(self):
            raise KeyboardInterrupt

    class Stalled(Executor):
        def submit(self, *job):
            futures.append(Interrupted())
            return futures[-1]

    futures = []
    with pytest.raises(KeyboardInterrupt):
        ob.simulate(ob.bingo75(), games=10**15, executor=Stalled())
    assert len(futures) == sharing.MAX_PENDING
    assert all(future.cancelled() for future in futures[1:])


def test_only_a_long_run_shows_progress(monkeypatch, capsys):
    ob.simulate(ob.bingo75(), games=10)
    assert capsys.readouterr().err == ""
    monkeypatch.setitem(progress.keywords, "delay", 0)
    ob.simulate(ob.bingo75(), games=10)
    assert "games" in capsys.readouterr().err


def test_the_stated_errors_match_the_scatter_between_runs():
    runs = [ob.simulate(ob.loteria(), 3, 400, seed=seed) for seed in range(150)]
    for values, error in (
        ([run.length.mean() for run in runs], runs[0].length.mean_error()),
        ([run.length.cdf(20) for run in runs], runs[0].length.error(runs[0].length.cdf(20))),
        ([run.patterns["row"].value for run in runs], runs[0].patterns["row"].error),
    ):
        assert np.std(values) == pytest.approx(error, rel=0.2)
