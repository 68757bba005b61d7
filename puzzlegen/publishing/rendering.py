"""From a document to the bytes of its files."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from puzzlegen.context import Context, Runner, run_here
from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files.signatures import signed
from puzzlegen.kind import Export
from puzzlegen.kinds import KINDS, kind_named
from puzzlegen.notices import Notice, Notify, unheard
from puzzlegen.options.page import PageOptions
from puzzlegen.publishing.plain_text import document_text
from puzzlegen.publishing.previous import style_for
from puzzlegen.publishing.views import title_of
from puzzlegen.text import quoted

if TYPE_CHECKING:
    from puzzlegen.publishing.clippings import Clippings
    from puzzlegen.publishing.worksheets import Worksheets

Part = Literal["all", "sheets", "keys"]

PLAYABLE = ".html"

_DPI, _DPI_OF_A_CLIPPING = 150, 300
_TEXT_SUFFIXES = ("", ".txt", ".text", ".out", ".md")


class Rendered(NamedTuple):
    """One file. Where a document needs several, `label` tells them apart in their names."""

    data: bytes
    label: str = ""


def render(
    document: Document,
    suffix: str,
    page: PageOptions,
    part: Part,
    notify: Notify = unheard,
    run: Runner = run_here,
) -> list[Rendered]:
    """`suffix`, such as ".pdf", picks the format. One that no kind knows means text."""
    document = for_one_pupil(document, page.pupil) if page.pupil else document
    files = _unsigned(document, suffix, page, part, Context(notify=notify, run=run))
    if page.pupil:  # so that they can't pass for a part of the class's files
        code = document.sheets[0].code
        files = [Rendered(data, f"{code}-{label}" * (len(files) > 1)) for data, label in files]
    return [Rendered(signed(data, label), label) for data, label in files]


def for_one_pupil(document: Document, pupil: str) -> Document:
    """By her code, her name, or a part of it that only she has."""
    holders, wanted = {x.code: x.name for x in document.sheets}, pupil.casefold()
    codes = [x for x, name in holders.items() if wanted in (x.casefold(), name.casefold())]
    codes = codes or [x for x, name in holders.items() if f" {wanted} " in f" {name.casefold()} "]
    if len(codes) != 1:
        message = "{pupil} fits {found}. Give a code." if codes else "no sheet is for {pupil}."
        found = [f"{code} {holders[code]}" for code in codes]
        raise PuzzlegenError(Notice("no-such-pupil", message, pupil=quoted(pupil), found=found))
    return replace(document, sheets=tuple(x for x in document.sheets if x.code in codes))


def _unsigned(
    document: Document, suffix: str, page: PageOptions, part: Part, context: Context
) -> list[Rendered]:
    document, suffix = page.applied_to(document), suffix.lower()
    check_format(suffix, document.job, len(document.puzzles), list(document.by_kind()))
    check_part(suffix, part)
    if suffix == PLAYABLE:
        from puzzlegen.publishing.homework import homework

        pages = homework(document, page.style(document), context.notify, can_reveal=part == "all")
        return [Rendered(data, label) for data, label in pages]
    kind = kind_named(document.sheets[0].kind)
    is_drawn = suffix in _FORMATS and (page.is_clipping or page.previous)
    if suffix in kind.exports and len(document.puzzles) == 1 and not (document.is_pack or is_drawn):
        style = kind.styled(page.style(document))
        export = Export(
            replace(style, title=title_of(document, style)), part == "keys", context.notify
        )
        return [Rendered(kind.exports[suffix](document.puzzles[0], export))]
    files = _FORMATS.get(suffix, _text)(document, page, part, context)
    if len(files) == 1:
        return [Rendered(files[0])]
    digits = len(str(len(files)))
    return [Rendered(data, f"{number:0{digits}}") for number, data in enumerate(files, 1)]


def check_format(suffix: str, job: str, puzzles: int, kinds: Sequence[str] = ()) -> None:
    """Refuse a format that can't hold the job. `kinds` are those of a pack, if they are known.

    Another program's format holds only one puzzle.
    """
    if suffix == PLAYABLE and (kinds or job in KINDS):
        from puzzlegen.publishing.homework import check_playable

        check_playable(kinds or [job])
    if _is_ours(suffix):
        return
    if job in KINDS and suffix in kind_named(job).exports and puzzles == 1:
        return
    if able := [name for name in KINDS if suffix in kind_named(name).exports]:
        raise PuzzlegenError(
            f"a {suffix} file can hold only one {' or '.join(able)}. Use .pdf, .json or .txt."
        )


def check_part(suffix: str, part: Part) -> None:
    if suffix == PLAYABLE and part == "keys":
        text = "a key can't be a {suffix} file. Use .pdf or .txt for {--key}."
        raise PuzzlegenError(Notice("key-format", text, suffix=suffix))


def is_known(suffix: str) -> bool:
    return _is_ours(suffix) or any(suffix in kind_named(name).exports for name in KINDS)


def is_text(suffix: str) -> bool:
    return suffix in _TEXT_SUFFIXES or not is_known(suffix)


def needs_answers(suffix: str) -> bool:
    """Whether a file of this format holds them even when it has only the sheets."""
    return suffix not in (".pdf", ".png", ".svg", ".docx", PLAYABLE) and not is_text(suffix)


def _is_ours(suffix: str) -> bool:
    return suffix in (*_FORMATS, *_TEXT_SUFFIXES, PLAYABLE)


def _worksheets(
    document: Document, page: PageOptions, part: Part, context: Context
) -> "Worksheets | Clippings":
    # Each format loads its own code, so that plain text starts quickly.
    from puzzlegen.publishing.clippings import Clippings
    from puzzlegen.publishing.worksheets import Worksheets

    if page.is_clipping:
        return Clippings(
            document, page, style_for(document, page, context.notify), keys=part == "keys"
        )
    return Worksheets(document, page, context, sheets=part != "keys", keys=part != "sheets")


def _text(document: Document, page: PageOptions, part: Part, context: Context) -> list[bytes]:
    style = style_for(document, page, context.notify)
    return [document_text(document, style, sheets=part != "keys", keys=part != "sheets").encode()]


def _json(document: Document, page: PageOptions, part: Part, context: Context) -> list[bytes]:
    from puzzlegen.publishing.saved import to_json

    return [to_json(document)]


def _png(document: Document, page: PageOptions, part: Part, context: Context) -> list[bytes]:
    from puzzlegen.printing.pictures import to_pngs

    dpi = page.dpi or (_DPI_OF_A_CLIPPING if page.is_clipping else _DPI)
    return to_pngs(_worksheets(document, page, part, context).to_pdf(), dpi)


def _svg(document: Document, page: PageOptions, part: Part, context: Context) -> list[bytes]:
    """A picture for a slide has no key with it."""
    return _worksheets(document, page, "keys" if part == "keys" else "sheets", context).to_svgs()


def _docx(document: Document, page: PageOptions, part: Part, context: Context) -> list[bytes]:
    from puzzlegen.publishing.word_file import to_docx

    return [to_docx(document, page, context.notify, sheets=part != "keys", keys=part != "sheets")]


_FORMATS: dict[str, Callable[[Document, PageOptions, Part, Context], list[bytes]]] = {
    ".pdf": lambda *given: [_worksheets(*given).to_pdf()],
    ".json": _json,
    ".png": _png,
    ".docx": _docx,
    ".svg": _svg,
}
