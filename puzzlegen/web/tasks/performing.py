"""From a request's bytes to its reply."""

import json
import sys
import traceback

from pydantic import ValidationError

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.progress import Progress, silent
from puzzlegen.validation import explain
from puzzlegen.web.messages import Json, message
from puzzlegen.web.tasks.files import Download, Open
from puzzlegen.web.tasks.form import Task
from puzzlegen.web.tasks.homework import Links, Results
from puzzlegen.web.tasks.lists import CheckWords, ReadWords
from puzzlegen.web.tasks.names import ReadNames
from puzzlegen.web.tasks.passages import ReadPassage
from puzzlegen.web.tasks.sheets import Preview

TASKS: dict[str, type[Task]] = {
    "words": ReadWords,
    "check": CheckWords,
    "passage": ReadPassage,
    "names": ReadNames,
    "preview": Preview,
    "download": Download,
    "open": Open,
    "links": Links,
    "results": Results,
}


def _task_named(name: str) -> type[Task]:
    if name == "sample":
        from puzzlegen.web.tasks.samples import Sample

        return Sample
    if name == "book":
        from puzzlegen.web.tasks.book import MakeBook

        return MakeBook
    if name not in TASKS:
        raise PuzzlegenError("there is no such task. Reload the page.")
    return TASKS[name]


def perform_as_text(name: str, body: str, progress: Progress) -> str:
    """For the site, where the page's worker calls this directly."""
    return json.dumps(perform(name, body, progress))


def perform(name: str, body: bytes | str, progress: Progress = silent) -> Json:
    """The task's `result`, with its `notices`; or an `error`."""
    options, notices = {}, list[str]()
    try:
        task = _task_named(name).model_validate_json(body)
        options = task.form.chosen_job.options
        result = task.run(Context(notify=notices.append, progress=progress))
        return {"result": result | {"notices": [message(each, options) for each in notices]}}
    except PuzzlegenError as error:
        problem = error.message
    except ValidationError as error:
        problem = f"the request can't be used: {explain(error)}."
    except Exception as error:
        # Not its message, which may quote a word or a name.
        print(f"{type(error).__name__} in the task {name}:", file=sys.stderr)
        traceback.print_tb(error.__traceback__)
        problem = "something went wrong in puzzlegen. Your work is safe. Try Shuffle."
    return {"error": message(problem, options)}
