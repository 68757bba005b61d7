"""Files that she takes away, and saved ones that she brings back."""

import io
import json
import re
from base64 import b64encode
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pydantic import Field, ValidationError

from puzzlegen.context import Context
from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.printing.pictures import page_count
from puzzlegen.publishing.jobs import job_named
from puzzlegen.publishing.rendering import Part, Rendered, is_known, render
from puzzlegen.publishing.saved import load, to_json
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.web.catalogue import controls, job_label
from puzzlegen.web.limits import DOWNLOAD_LIMIT, MOST_PICTURES, UPLOAD_LIMIT
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.editing import entry_of, spelling_of, words_in
from puzzlegen.web.tasks.form import Form, Learner, Task, Upload
from puzzlegen.web.tasks.sheets import WORDING, by_pupil, restored

_FORM_KEY = "web"  # in a saved file; `render` passes over it
_LONGEST_STEM = 60  # bytes; two of them, or one and a label, still make a name that Linux takes
_ENDINGS = {"all": " - with answers", "sheets": "", "keys": " - key"}


class Download(Task):
    """One file, for the class or for one `pupil`. Where a format needs several, it is a zip."""

    saved: str
    suffix: str = ".pdf"
    part: Part | None = None
    pupil: Annotated[int, Field(ge=0)] | None = None

    def run(self, context: Context) -> Json:
        page, suffix, document = self.form.request.page, self.suffix, restored(self.saved)
        part = self.part or ("sheets" if page.no_key else "all")
        if not is_known(suffix):
            raise PuzzlegenError(f"there is no format {quoted(suffix)}.")
        if self.pupil is not None:
            document = by_pupil(document)[: self.pupil + 1][-1]
        if suffix == ".png":
            _check_pictures(render(document, ".pdf", page, part)[0].data)
        files = render(document, suffix, page, part, context.notify)
        stem = file_stem(page.title or job_label(document.job))
        if self.pupil is not None:
            stem += f" - {file_stem(document.sheets[0].name or f'Copy {self.pupil + 1}')}"
        stem += _ENDINGS[part] * (suffix != ".json")
        data, limit = files[0].data, DOWNLOAD_LIMIT
        if suffix == ".json":
            data, limit = self._with_form(data), UPLOAD_LIMIT
        elif len(files) > 1:
            data, suffix = _zipped(files, stem, suffix), ".zip"
        if len(data) > limit:
            raise PuzzlegenError(
                f"that file would be over the limit of {limit // MEGABYTE} MB. Make fewer copies."
            )
        return {"name": stem + suffix, "data": b64encode(data).decode()}

    def _with_form(self, saved: bytes) -> bytes:
        content = json.loads(saved) | {_FORM_KEY: _plain(self.form)}
        text = json.dumps(content, ensure_ascii=False, indent=2)
        return f"{text}\n".encode()


def _plain(form: Form) -> Json:
    """An entry has its clue, and any other fields that are filled."""
    content: Json = json.loads(form.model_dump_json())
    entries = [{"clue": "", **each.model_dump(exclude_defaults=True)} for each in form.entries]
    return content | {"entries": entries}


def file_stem(title: str) -> str:
    """Only letters, digits and single spaces, which every system takes for nothing else."""
    plain = " ".join(re.findall(r"[\w-]+", title)).encode()
    return plain[:_LONGEST_STEM].decode(errors="ignore").strip("- ") or "Puzzle"


def _check_pictures(pdf: bytes) -> None:
    if (pages := page_count(pdf)) > MOST_PICTURES:
        raise PuzzlegenError(
            f"that is {pages:,} pictures, and the limit is {MOST_PICTURES}. Download the PDF."
        )


def _zipped(files: list[Rendered], stem: str, suffix: str) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for data, label in files:
            zipped.writestr(ZipInfo(f"{stem}-{file_stem(label)}{suffix}"), data, ZIP_DEFLATED)
    return archive.getvalue()


class Open(Task):
    """A saved file's puzzles, and the form that made them or else the nearest to it."""

    file: Upload

    def run(self, context: Context) -> Json:
        file = self.file.source(UPLOAD_LIMIT)
        notices: list[str] = []
        try:
            document = load(file, None, notices.append)
        except PuzzlegenError:
            raise PuzzlegenError(
                f"{quoted(file.name)} can't be opened. It is not a file that Save made, or it is "
                "damaged, or it comes from a newer puzzlegen. For a list of words, use “Choose a "
                "file” under Words."
            ) from None
        saved = to_json(document)
        form = _own_form(file, document) or _nearest_form(document)
        if not form.options.get("dictionary"):
            for notice in notices:
                context.notify(notice)
        given = {name: getattr(document, name) for name in (*WORDING, "seed")}
        form.options |= {name: value for name, value in given.items() if value is not None}
        return {"form": _plain(form), "saved": saved.decode()}


def _own_form(file: Source, document: Document) -> Form | None:
    content = json.loads(file.data)
    try:
        form = Form.model_validate_json(json.dumps(content.get(_FORM_KEY)))
    except ValidationError:
        return None
    known = controls(job_named(document.job))
    options = {name: value for name, value in form.options.items() if name in known}
    return form.but(job=document.job, options=options)


def _nearest_form(document: Document) -> Form:
    job = job_named(document.job)
    sheets = {(sheet.code, sheet.name): sheet for sheet in document.sheets}.values()
    levels = {sheet.difficulty for sheet in sheets}
    level = None if len(levels) > 1 else levels.pop()
    words = words_in(document) if job.takes_list else []
    shown = {
        # A puzzle's own settings, such as its shape, have their options' names.
        **{
            name: value
            for name, option in controls(job).items()
            if (value := getattr(document.puzzles[0], name, None)) in option.choices
        },
        **spelling_of(words, document.lang),
        "lang": document.lang,
        "difficulty": level,
        "count": len(document.sheets[0].puzzles),
        "activities": list(document.by_kind()),
    }
    return Form(
        job=job.name,
        options={name: x for name, x in shown.items() if x is not None and name in controls(job)},
        entries=list(map(entry_of, words)),
        pupils=[
            Learner(name=sheet.name, level=None if level else sheet.difficulty)
            for sheet in sheets
            if sheet.name
        ],
        copies=1 if all(sheet.name for sheet in sheets) else len(sheets),
    )
