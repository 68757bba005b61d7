import json

from puzzlegen.server.events import Multicast
from puzzlegen.server.shares import ShareSigner, verified_share

HOUR = 3600
SIX_MISSES = "crane geese steer moist dread float"


def test_the_secret_is_not_sent_before_the_game_ends(bench):
    ann, bob = bench.player("ann"), bench.player("bob")
    heard = [ann.play("geese")]
    bob.play("those")
    bob.ask("share")
    heard += [ann.ask(line) for line in ("guess zzzzz", "play", "stats", "ranking", "share")]
    assert heard[0]["game"]["rows"] == [{"guess": "GEESE", "marks": "XXX++"}]
    assert "THOSE" not in json.dumps([heard, ann.pushes]).upper()
    assert ann.ask("guess those")["result"]["word"] == "THOSE"


def test_the_server_counts_the_attempts(bench):
    ann = bench.player("ann")
    assert ann.refusal("guess crane") == "no_game"
    ann.ask("play")
    assert [ann.refusal(f"guess {w}") for w in ("zzzzz", "dog")] == ["unknown_word", "wrong_length"]
    assert ann.play("crane geese steer moist dread")["result"] is None
    assert ann.ask("guess float")["result"]["won_in"] is None
    assert ann.refusal("guess those") == "no_game"


def test_one_game_a_round_and_many_rounds_a_login(bench, clock):
    ann = bench.player("ann")
    ann.play("those")
    clock.now += HOUR - 90
    assert "comes in 1m 30s" in ann.ask("play")["message"]
    clock.now += 90 + 10.5 * HOUR
    assert ann.play("crane those")["result"]["next_word_in"] == HOUR / 2
    clock.now -= 5 * HOUR
    assert ann.refusal("play") == "already_played"


def test_a_game_keeps_its_word_and_attempts_through_a_new_round_and_a_restart(bench, clock):
    bench.player("ann").play("geese")
    bench.restart(answers="CRANE", attempts=1)
    assert bench.player("bob").play("those")["result"]["won_in"] == 1
    clock.now += HOUR
    assert bench.player("cy").play("crane")["result"]["won_in"] == 1
    ann = bench.player("ann")
    assert ann.ask("play")["resumed"]
    result = ann.play("crane those")["result"]
    assert (result["won_in"], result["next_word_in"]) == (3, 0)
    assert ann.play("crane")["result"]["won_in"] == 1


def test_words_are_drawn_at_random_and_not_twice_running(bench, clock):
    bench.restart(answers="THOSE CRANE GEESE STEER", attempts=1)
    ann, words = bench.player("ann"), []
    for _ in range(100):
        words.append(ann.play("moist")["result"]["word"])
        clock.now += HOUR
    assert all(len(set(words[n : n + 3])) == 3 for n in range(98))
    assert words[:-4] != words[4:]


def test_logout_is_a_loss_and_a_dropped_connection_is_not(bench):
    ann = bench.player("ann")
    ann.play("crane")
    ann.drop()
    ann = bench.player("ann")
    assert ann.ask("stats")["statistics"]["played"] == 0
    result = ann.ask("logout")["result"]
    assert (result["word"], result["won_in"], result["statistics"]["played"]) == ("THOSE", None, 1)
    assert bench.player("ann").refusal("play") == "already_played"


def test_statistics_and_score(bench, clock):
    ann = bench.player("ann")
    for guesses in ("those", "crane geese those", SIX_MISSES, "crane geese those"):
        ann.play(guesses)
        clock.now += HOUR
    assert ann.ask("stats")["statistics"] == {
        "played": 4,
        "current_streak": 1,
        "longest_streak": 2,
        "distribution": [1, 0, 2],
        "attempts": 6,
    }
    assert ann.ask("ranking")["you"]["score"] == round(3 * (6 + 1 - (1 + 3 + 3) / 3))


def test_ties_go_to_fewer_games_and_then_to_the_older_account(bench, clock):
    players = {name: bench.player(name) for name in ("zed", "yan", "xia", "wim", "idle")}
    players["zed"].play(SIX_MISSES)
    clock.now += HOUR
    for name in ("zed", "xia", "yan"):
        players[name].play("crane those")
    players["wim"].play("those")
    ranking = players["idle"].ask("ranking")
    assert [each["name"] for each in ranking["players"]] == ["wim", "yan", "xia", "zed"]
    assert ranking["you"] is None
    for each in ranking["players"]:
        short = players[each["name"]].ask("ranking 1")
        assert (short["you"], len(short["players"])) == (each, 1)


def test_only_changes_in_the_top_three_are_pushed_and_only_to_those_logged_in(bench, clock):
    watcher, stranger = bench.player("watcher"), bench.connect()
    for name in ("ann", "bob", "cy"):
        bench.player(name).play("crane those")
    bench.player("dee").play("crane geese those")
    assert len(watcher.pushes) == 3
    clock.now += HOUR
    bench.player("ann").play("those")
    podium = [(each["name"], each["score"]) for each in watcher.pushes[3]["players"]]
    assert podium == [("ann", 11), ("bob", 5), ("cy", 5)]
    assert stranger.pushes == []


def shares_heard(client):
    return [push for push in client.pushes if push["push"] == "share"]


def test_a_share_is_the_last_finished_game_and_reaches_each_player_once(bench, clock):
    ann, bob = bench.player("ann"), bench.player("bob")
    assert ann.refusal("share") == "nothing_to_share"
    ann.play("geese those")
    clock.now += HOUR
    ann.play("crane")
    ann.ask("share")
    late = bench.player("late")
    ann.ask("share")
    share = {"name": "ann", "round": 1, "attempts": 6, "won_in": 2, "marks": ["XXX++", "+++++"]}
    assert shares_heard(bob) == shares_heard(late) == [{"push": "share", **share}]


def test_only_the_servers_own_datagrams_verify(bench):
    ann = bench.connect()
    key = ann.log_in("ann")["multicast"]["key"]
    ann.play("those")
    ann.ask("share")
    [datagram] = [event.datagram for event in bench.events if isinstance(event, Multicast)]
    [share] = shares_heard(ann)
    assert verified_share(datagram, key) == share
    forged = [b"", datagram[64:], datagram.replace(b"ann", b"bob"), ShareSigner().datagram(share)]
    assert [verified_share(each, key) for each in forged] == [None] * 4


def test_guesses_that_arrive_together_share_one_commit(bench):
    players = [bench.player(name) for name in ("ann", "bob", "cy")]
    for player in players:
        player.ask("play")
    statements = []
    bench.database.set_trace_callback(statements.append)
    bench.carry_out(bench.hub.receive({each.number: b"guess those" for each in players}))
    assert statements.count("COMMIT") == 1
    assert [each.replies[0]["result"]["won_in"] for each in players] == [1, 1, 1]


def test_when_one_write_fails_nobody_is_told_of_a_change(bench):
    ann, bob = bench.player("ann"), bench.player("bob")
    ann.ask("play")
    bob.ask("play")
    bench.database.execute(
        """CREATE TRIGGER full BEFORE UPDATE ON players WHEN new.name = 'bob'
           BEGIN SELECT raise(ABORT, 'database or disk is full'); END"""
    )
    bench.carry_out(bench.hub.receive({each.number: b"guess those" for each in (ann, bob)}))
    assert [each.replies.pop()["code"] for each in (ann, bob)] == ["storage", "storage"]
    assert bob.refusal("logout") == "storage"
    assert (ann.pushes, len(bench.storage_errors)) == ([], 2)
    bench.database.execute("DROP TRIGGER full")
    assert [each.ask("guess those")["result"]["won_in"] for each in (ann, bob)] == [1, 1]
