import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzlegen.server.events import Close, PasswordWork


@pytest.mark.parametrize("line", ["hello 2 wordle", "hello 1 chess", "POST / HTTP/1.1", "play"])
def test_a_connection_must_begin_with_hello(bench, line):
    client = bench.connect(game=None)
    assert client.refusal(line) == "bad_hello"
    assert bench.events[-1] == Close(client.number)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("register ANN other", "name_taken"),
        ("register ａｎｎ other", "name_taken"),
        ("register bob", "empty_password"),
        ("register bob " + "x" * 201, "long_password"),
        ("register", "bad_name"),
        ("register \x1b[2Jbob secret", "bad_name"),
        ("register b\x07ob secret", "bad_name"),
        ("register x';-- secret", "bad_name"),
        ("login ann wrong", "wrong_password"),
        ("login ann OPEN SESAME", "wrong_password"),
        ("login bob secret", "unknown_name"),
        ("logout", "not_logged_in"),
        ("play", "not_logged_in"),
        ("dance", "unknown_command"),
    ],
)
def test_refusals(bench, line, code):
    bench.player("ann")
    assert bench.connect().refusal(line) == code


def test_a_connection_logs_in_once(bench):
    ann = bench.player("ann")
    assert ann.refusal("login ann open sesame") == "already_logged_in"
    ann.ask("logout")
    assert ann.ask("LOGIN Ann open sesame")["name"] == "ann"


def test_accents_may_be_typed_either_way(bench):
    bench.connect().ask("register Zoe\u0308 cafe\u0301")
    assert bench.connect().ask("login zoë café")["name"] == "Zoë"


def test_only_the_right_password_takes_over_a_login(bench):
    old, new = bench.player("ann"), bench.connect()
    old.play("crane")
    new.ask("login ann wrong")
    assert old.pushes == []
    assert len(new.ask("login ann open sesame")["game"]["rows"]) == 1
    assert old.pushes == [{"push": "taken_over", "name": "ann"}]
    assert old.refusal("guess those") == "not_logged_in"
    old.drop()
    assert new.ask("guess those")["result"]["won_in"] == 2


def test_of_two_who_register_a_name_at_once_the_first_gets_it(bench):
    one, other = bench.connect(), bench.connect()
    bench.carry_out(bench.hub.receive({c.number: b"register ann secret" for c in (one, other)}))
    assert (one.replies[0]["reply"], other.replies[0]["code"]) == ("register", "name_taken")


def test_passwords_are_kept_only_as_argon2_hashes(bench):
    bench.player("ann")
    assert bench.store.player("ann").password_hash.startswith("$argon2id$")
    assert b"sesame" not in bench.database.serialize()
    assert "sesame" not in repr(bench.events)


def delay_of(bench, client, line):
    client.ask(line)
    return [event for event in bench.events if isinstance(event, PasswordWork)][-1].delay


def test_failed_logins_slow_that_account_and_no_other(bench, clock):
    bench.player("ann")
    bench.player("bob")
    delays = [delay_of(bench, bench.connect(), "login ann wrong") for _ in range(7)]
    assert delays == [0, 0.5, 1, 2, 4, 8, 8]
    assert delay_of(bench, bench.connect(), "login bob open sesame") == 0
    clock.now += 16 * 60
    assert delay_of(bench, bench.connect(), "login ann open sesame") == 0


def test_trying_many_accounts_slows_the_connection(bench):
    bench.player("ann")
    bench.player("bob")
    prowler = bench.connect()
    assert [delay_of(bench, prowler, f"login {name} wrong") for name in ("ann", "bob")] == [0, 0.5]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    game=st.sampled_from(["wordle", "match"]),
    command=st.sampled_from(["", "login", "guess", "ranking", "set", "submit", "join", "record"]),
    argument=st.binary(max_size=12) | st.text(max_size=12).map(str.encode),
)
def test_any_line_gets_exactly_one_reply(bench, game, command, argument):
    client = bench.connect(game)
    client.log_in("ann")
    client.ask("play")
    client.ask("set ate")
    bench.carry_out(bench.hub.receive({client.number: f"{command} ".encode() + argument}))
    assert len(client.replies) == 1


def test_the_help_that_the_welcome_points_to_needs_no_login(bench):
    client = bench.connect()
    assert "login NAME PASSWORD" in client.ask("help")["text"]
    assert "guess WORD" in client.ask("crane")["message"]


def test_a_missing_argument_is_asked_for(bench):
    ann = bench.player("ann")
    ann.ask("play")
    assert "guess WORD" in ann.ask("guess")["message"]
    assert "Type join" in bench.connect("match").ask("join")["message"]
