"""Making the sheets, and showing them. The page keeps them, as a saved file, between requests."""

from base64 import b64encode
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from puzzlegen.context import Context
from puzzlegen.document import Document, Sheet
from puzzlegen.notices import unheard
from puzzlegen.printing.pictures import page_count, to_pngs
from puzzlegen.publishing.rendering import Part, render
from puzzlegen.publishing.saved import from_json, to_json
from puzzlegen.publishing.worksheets import with_printable_names
from puzzlegen.source import Source
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.editing import reworded
from puzzlegen.web.tasks.form import ListRow, Task
from puzzlegen.web.tasks.formats import formats_for

WORDING = ("title", "instructions", "footer", "sheet_lang")


def restored(saved: str) -> Document:
    """Without its wording, which is now the form's to give or to take away."""
    document = from_json(Source("the sheet", saved.encode()), unheard)
    return replace(document, **dict.fromkeys(WORDING))  # type: ignore[arg-type]


def by_pupil(document: Document) -> list[Document]:
    """Each pupil's own sheets. To lay out one pupil's is quick, however large the class."""
    piles: dict[tuple[str, str], list[Sheet[Any]]] = {}
    for sheet in document.for_pupils().sheets:
        piles.setdefault((sheet.code, sheet.name), []).append(sheet)
    return [replace(document, sheets=tuple(pile)) for pile in piles.values()]


class Preview(Task):
    """One page of `saved`, or of new sheets if there is none: of a pupil's, or of the key.

    `earlier` has the entries that `saved` was made of, if she has edited their clues since.
    If it `has_new_class`, only the new pupils get new sheets.
    """

    saved: str | None = None
    earlier: list[ListRow] | None = None
    is_opened: bool = False
    has_new_class: bool = False
    part: Part = "sheets"
    pupil: Annotated[int, Field(ge=0)] = 0
    page: Annotated[int, Field(ge=-1)] = 0  # -1 is the last
    dpi: Annotated[int, Field(ge=20, le=200)] = 96

    def run(self, context: Context) -> Json:
        form, saved, reply = self.form, self.saved, Json()
        if saved and self.earlier is not None:
            before = form.but(entries=self.earlier)
            edited = reworded(restored(saved), before, form, is_final=self.is_opened)
            saved = to_json(form.request.page.applied_to(edited)).decode() if edited else None
        if saved is None or self.has_new_class:
            notices: list[str] = []
            making = replace(context, notify=notices.append).during(0, 0.9)
            document = form.make(making, restored(saved) if saved else None)
            saved, reply["made"] = to_json(document).decode(), list(map(form.say, notices))
        if saved != self.saved:
            reply["saved"] = saved
        document = restored(saved)
        names = [pile.sheets[0].name for pile in by_pupil(document)]
        # She hears of every name that can't be printed now, and not only when she prints.
        style = form.request.page.style(document)
        document = with_printable_names(document, style, context.notify)
        piles = by_pupil(document)
        if (form.request.page.per_page or 1) > 1 and not document.is_pack:
            piles, names = [document], names[:1]  # pupils share their pages
        pupil = min(self.pupil, len(piles) - 1)
        shown = piles[pupil] if self.part == "sheets" else document
        (pdf,) = render(shown, ".pdf", form.request.page, self.part, context.notify)
        pages = page_count(pdf.data)
        page = min(self.page, pages - 1) % pages
        (picture,) = to_pngs(pdf.data, self.dpi, [page])
        return reply | {
            "pupil": pupil,
            "pupils": [name or f"Copy {number}" for number, name in enumerate(names, 1)],
            "page": page,
            "pages": pages,
            "picture": b64encode(picture).decode(),
            "kinds": list(document.by_kind()),
            "formats": formats_for(document),
        }
