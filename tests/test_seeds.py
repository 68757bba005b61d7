import hashlib

from puzzlegen.seeds import derive_seed, new_seed, random_stream, shuffles


def test_a_derived_seed_depends_on_nothing_but_its_arguments():
    assert derive_seed(7, "sheet", 2) == int(hashlib.sha256(b"7\0sheet\x002").hexdigest()[:12], 16)


def test_each_purpose_has_its_own_stream():
    purposes = [(1, "a"), (1, "b"), (2, "a"), (1, "a", 1), (1, "a1")]
    assert len({random_stream(*purpose).random() for purpose in purposes}) == len(purposes)
    assert random_stream(1, "a").random() == random_stream(1, "a").random()


def test_new_seeds_vary_and_are_short():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) > 1
    assert all(0 < seed < 1_000_000 for seed in seeds)


def test_orders_repeat_only_when_they_run_out():
    orders = shuffles(["A", "B", "C"], 8, seed=1)
    assert len(set(map(tuple, orders[:6]))) == 6 and orders[6:] == orders[:2]
