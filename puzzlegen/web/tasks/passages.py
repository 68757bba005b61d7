"""Reading a text, for the activities that take one in place of a list."""

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.text import quoted
from puzzlegen.web.limits import LONGEST_PASSAGE
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.form import Task, Upload
from puzzlegen.words.passages import lines_of
from puzzlegen.words.ready import ready_list


class ReadPassage(Task):
    file: Upload | None = None
    ready: str = ""

    def run(self, context: Context) -> Json:
        if not self.file:
            return {"passage": "\n".join(row.text for row in ready_list(self.ready).rows)}
        text, name = (
            "\n".join(lines_of(self.file.source(WORD_FILE_LIMIT))).strip(),
            quoted(self.file.name),
        )
        if not text:
            raise PuzzlegenError(f"{name} has no text in it.")
        if len(text) > LONGEST_PASSAGE:
            raise PuzzlegenError(f"{name} has over {LONGEST_PASSAGE:,} characters, the limit here.")
        return {"passage": text}
