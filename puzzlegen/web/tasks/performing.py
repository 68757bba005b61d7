"""From a request's bytes to its reply."""

import sys
import traceback

from pydantic import ValidationError

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.progress import Progress, silent
from puzzlegen.validation import explain
from puzzlegen.web.tasks.files import Download, Open
from puzzlegen.web.tasks.form import Task
from puzzlegen.web.tasks.lists import ReadNames, ReadWords
from puzzlegen.web.tasks.samples import Sample
from puzzlegen.web.tasks.sheets import Preview
from puzzlegen.web.wording import Json, message

TASKS: dict[str, type[Task]] = {
    "words": ReadWords,
    "names": ReadNames,
    "preview": Preview,
    "download": Download,
    "open": Open,
    "sample": Sample,
}


def perform(name: str, body: bytes, progress: Progress = silent) -> Json:
    """The task's `result`, with its `notices`; or an `error`."""
    options, notices = {}, list[str]()
    try:
        if name not in TASKS:
            raise PuzzlegenError("there is no such task. Reload the page.")
        task = TASKS[name].model_validate_json(body)
        options = task.form.chosen_job.options
        result = task.run(Context(notify=notices.append, progress=progress))
        return {"result": result | {"notices": [message(each, options) for each in notices]}}
    except PuzzlegenError as error:
        problem = str(error)
    except ValidationError as error:
        problem = f"the request can't be used: {explain(error)}."
    except Exception as error:
        # Not its message, which may quote a word or a name.
        print(f"{type(error).__name__} in the task {name}:", file=sys.stderr)
        traceback.print_tb(error.__traceback__)
        problem = "something went wrong in puzzlegen. Your work is safe. Try Shuffle."
    return {"error": message(problem, options)}
