import json

import pytest

from puzzlegen.server import translation
from puzzlegen.server.backup import export_state
from puzzlegen.server.database import ServerFolder
from puzzlegen.server.translation import RETRY_AFTER, translation_in


def body(text="ciao", **fields):
    answer = {"responseStatus": 200, "responseData": {"translatedText": text}, **fields}
    return json.dumps(answer).encode()


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (body(), "ciao"),
        (body(responseStatus="200", quotaFinished=None), "ciao"),
        (body("l&#39;et&agrave;\n"), "l'età"),
        (body("", matches=[{"translation": "salve"}]), "salve"),
        (body("", matches=[{"translation": ""}]), None),
        (body("", matches=""), None),
        (body(None, matches=[""]), None),
        (body("Hello.", matches=[{"translation": "hello"}, 7, {"translation": "salve"}]), "salve"),
        (body("hello", matches=[{"segment": "hello you", "translation": "ciao tu"}]), "hello"),
        (body("héllo", matches=[{"translation": "salve"}]), "héllo"),
        (body(responseStatus=403), None),
        (body(responseStatus="429"), None),
        (body(quotaFinished=True), None),
        (body("MYMEMORY WARNING: YOU USED ALL AVAILABLE FREE TRANSLATIONS"), None),
        (body(responseData=None), None),
        (body("\x1b[2Jciao"), None),
        (body("x" * 500), None),
        (body(7), None),
        (b"<html>Bad gateway</html>", None),
        (b"[]", None),
    ],
)
def test_no_failure_passes_for_a_translation(answer, expected):
    assert translation_in(answer, "hello") == expected


def finish(dial, server, name):
    player = dial(server.port)
    player.log_in(name)
    player.result = player.play("those")["result"]
    return player


def test_a_word_is_asked_for_once_and_never_delays_a_result(serve, dial, mymemory):
    server = serve(translate_url=mymemory.url)
    loser = dial(server.port)
    loser.log_in("loser")
    loser.play("crane")
    assert mymemory.queries == []
    mymemory.may_answer.clear()
    winner = finish(dial, server, "winner")
    assert winner.result["translation"]["text"] is None
    loser.ask("logout")
    mymemory.may_answer.set()
    assert [each.push("translation")["text"] for each in (winner, loser)] == ["quelli", "quelli"]
    server.stop()
    late = finish(dial, serve(translate_url=mymemory.url), "late")
    assert late.result["translation"] == {"word": "THOSE", "language": "it", "text": "quelli"}
    assert mymemory.queries == [{"q": "those", "langpair": "en|it"}]


def test_a_failure_is_not_cached_but_neither_is_it_retried_at_once(serve, dial, mymemory, clock):
    server = serve(translate_url=mymemory.url, translate_to="fr")
    mymemory.status = 429
    assert finish(dial, server, "ann").push("translation")["text"] is None
    mymemory.status = 200
    assert finish(dial, server, "bob").push("translation")["text"] is None
    clock.now += RETRY_AFTER
    assert finish(dial, server, "cy").push("translation")["text"] == "quelli"
    assert [query["langpair"] for query in mymemory.queries] == ["en|fr", "en|fr"]


def test_a_silent_service_times_out(serve, dial, mymemory, monkeypatch):
    monkeypatch.setattr(translation, "TRANSLATION_TIMEOUT", 0.2)
    mymemory.may_answer.clear()
    server = serve(translate_url=mymemory.url)
    assert finish(dial, server, "ann").push("translation")["text"] is None
    assert "THOSE" not in " ".join(server.notices).upper()


def test_players_hear_of_a_failure_even_if_the_log_is_gone(serve, dial, mymemory):
    def closed_pipe(message):
        raise BrokenPipeError

    mymemory.status = 429
    server = serve(translate_url=mymemory.url, notify=closed_pipe)
    assert finish(dial, server, "ann").push("translation")["text"] is None


def test_the_word_itself_is_never_kept_as_its_translation(serve, dial, mymemory, clock):
    server = serve(translate_url=mymemory.url)
    mymemory.answer = json.loads(body("Those"))
    assert finish(dial, server, "ann").push("translation")["text"] == "Those"
    assert json.loads(export_state(ServerFolder(server.settings.data)))["translations"] == []


def test_one_that_older_data_holds_is_asked_for_again(bench):
    bench.store.add_translation("THOSE", "en|it", "those")
    bench.restart(translate=True)
    assert bench.player("ann").play("those")["result"]["translation"]["text"] is None


@pytest.mark.parametrize("source", ["answers", "dictionary"])
def test_the_word_is_sent_with_its_accents(serve, dial, mymemory, tmp_path, source):
    (tmp_path / "mots.txt").write_text("Élève\n", encoding="utf-8")
    files = {"answers": None, source: tmp_path / "mots.txt"}
    player = dial(serve(translate_url=mymemory.url, lang="fr", **files).port)
    player.log_in("ann")
    player.play("eleve")
    assert player.push("translation")["word"] == "ELEVE"
    assert mymemory.queries == [{"q": "élève", "langpair": "fr|it"}]
