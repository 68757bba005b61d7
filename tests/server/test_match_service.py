import pytest

from puzzlegen.server.events import Close


@pytest.fixture
def pair(bench):
    ann, bob = bench.connect("match"), bench.connect("match")
    ann.code = ann.ask("set ate")["code"]
    assert bob.ask(f"JOIN {ann.code.lower()}")["pattern"] == "ATE"
    return ann, bob


def lists_heard(client):
    return [push for push in client.pushes if push["push"] == "list"]


def test_each_connection_has_its_own_game(bench):
    for client in [bench.connect("match"), bench.connect("match")]:
        client.ask("set ate")
        assert client.ask("submit late")["score"] == 1
    assert client.ask("list")["words"] == ["GATE", "LATE", "WATER"]
    assert client.pushes == []
    assert client.ask("quit") == {"reply": "bye"}
    assert bench.events[-1] == Close(client.number)


def test_a_word_counts_for_whoever_finds_it_first(pair):
    ann, bob = pair
    ann.ask("submit late")
    bob.ask("submit dog")
    assert bob.ask("submit late")["verdict"] == "taken"
    assert bob.ask("scoreboard")["scores"] == [1, -1]


def test_the_list_waits_for_the_last_player(pair):
    ann, bob = pair
    ann.ask("submit late")
    ann.ask("submit masturbate")
    assert "words" not in ann.ask("list")
    assert ann.refusal(f"join {ann.code}") == "already_finished"
    assert bob.ask("submit gate")["score"] == 1
    assert lists_heard(ann) == []
    last = bob.ask("list")
    [pushed] = lists_heard(ann)
    assert last["words"] == pushed["words"] == ["GATE", "LATE", "WATER"]
    assert (last["taken"], pushed["taken"], lists_heard(bob)) == (["LATE"], ["GATE"], [])
    assert bob.refusal(f"join {ann.code}") == "unknown_code"


def test_quitting_last_sends_everyone_the_list(pair):
    for client in pair:
        client.ask("quit")
    assert [len(lists_heard(client)) for client in pair] == [1, 1]


def test_a_dropped_connection_holds_nobody_up(pair):
    ann, bob = pair
    ann.ask("list")
    bob.drop()
    assert len(lists_heard(ann)) == 1


def test_a_player_is_in_one_game_at_a_time(pair):
    ann, bob = pair
    assert bob.refusal(f"join {ann.code}") == bob.refusal("set ter") == "game_running"


def test_the_leaderboard_holds_the_servers_own_scores_once_each(bench):
    client = bench.connect("match")
    assert client.refusal("record abc") == "nothing_to_record"
    for initials, words in [("ab", ["late"]), ("cde", ["late", "gate"]), ("f", ["gate"])]:
        for line in ["set ate", *(f"submit {word}" for word in words), "quit"]:
            client.ask(line)
        for bad in ["", "abcd", "ab 99", "a\x1bc", "ass"]:
            assert client.refusal(f"record {bad}") == "bad_initials"
        assert client.ask(f"record {initials}")["score"] == len(words)
        assert client.refusal("record xyz") == "nothing_to_record"
    bench.restart()
    scores = bench.connect("match").ask("leaderboard")["scores"]
    assert [tuple(each.values()) for each in scores] == [
        ("CDE", "ATE", 2),
        ("AB", "ATE", 1),
        ("F", "ATE", 1),
    ]
