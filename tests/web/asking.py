"""Asking for a task as the page does, but in this process."""

import base64
import json

from puzzlegen.web.tasks.performing import perform

CLUES = {
    "planet": "It travels round a star",
    "comet": "A ball of ice",
    "orbit": "A path in space",
    "crater": "A hole in the Moon",
    "rocket": "It lifts off",
    "Saturn": "It has rings",
    "meteor": "A streak of light",
    "star": "The Sun is one",
    "alien": "A visitor from afar",
}
NEEDS = {"sort": {"focus": "et,a,o,i"}}  # beyond a list with clues
TYPED = "\n".join(f"{word}: {clue}" for word, clue in CLUES.items())


def entries(clues=CLUES):
    return [{"text": word, "clue": clue} for word, clue in clues.items()]


def form(job="crossword", clues=CLUES, pupils=(), copies=1, **options):
    return {
        "job": job,
        "entries": entries(clues),
        "options": {"seed": 1, **NEEDS.get(job, {}), **options},
        "passage": "",
        "pupils": [{"name": name, "level": level} for name, level in pupils],
        "copies": copies,
    }


def upload(name, data):
    data = data.encode() if isinstance(data, str) else data
    return {"name": name, "data": base64.b64encode(data).decode()}


def reply_to(task, form, **rest):
    small = {"dpi": 20} if task == "preview" else {}
    return perform(task, json.dumps({"form": form, **small, **rest}).encode())


def ask(task, form, **rest):
    reply = reply_to(task, form, **rest)
    assert "result" in reply, reply
    return reply["result"]


def refusal(task, form, **rest):
    return reply_to(task, form, **rest)["error"]["text"]


def download(form, saved=None, **rest):
    file = ask("download", form, saved=saved or ask("preview", form)["saved"], **rest)
    return file["name"], base64.b64decode(file["data"])
