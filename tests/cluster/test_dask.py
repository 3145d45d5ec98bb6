from distributed import Client, LocalCluster

import oddsbook as ob


def test_a_cluster_gives_the_same_result_as_one_process():
    game = ob.bingo75()
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        for cards in (500, ob.deal(game, 500, seed=1)):
            shared = ob.simulate(game, cards, 30_000, seed=7, executor=client.get_executor())
            alone = ob.simulate(game, cards, 30_000, seed=7)
            assert shared.length.chances.tolist() == alone.length.chances.tolist()
            assert repr(shared) == repr(alone)
