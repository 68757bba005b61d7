"""Each pupil's homework as a link: in a list, or on slips with QR codes."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable.links import link_to, player_address
from puzzlegen.formats.playable.page import phrases_in
from puzzlegen.formats.text import paragraphs
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.paper import paper_size
from puzzlegen.publishing.homework import assignments, sheet_of
from puzzlegen.publishing.rendering import for_one_pupil
from puzzlegen.publishing.views import title_of
from puzzlegen.publishing.worksheets import with_printable_names
from puzzlegen.text import printable
from puzzlegen.words.spreadsheet import csv_of

# The page's options that a link or a slip shows.
LOOKS = (
    *("title", "instructions", "footer", "sheet_lang", "no_key"),
    *("lowercase", "large_print", "paper", "font", "pupil"),
)
_CSV_HEADER = "Pupil", "Sheet", "Activity", "Homework link"

_SHORT_LINK = 2_000  # characters, which apps and cameras all take


class Link(NamedTuple):
    """`activity` is empty where the link has them all."""

    name: str
    code: str
    activity: str
    url: str


def links_of(
    document: Document, site: str, page: PageOptions, notify: Notify, *, split: bool = False
) -> list[Link]:
    """With `split`, a pack that is too long for one short link has a link for each activity."""
    player, document = player_address(site), page.applied_to(document)
    document = for_one_pupil(document, page.pupil) if page.pupil else document
    style, links = page.style(document), []
    for given in assignments(document, style, notify):
        sheet = sheet_of(given, document, style, can_reveal=not page.no_key)
        name, code, whole = given.name, given.code, link_to(sheet, player)
        if split and len(whole) > _SHORT_LINK and sheet["activities"][1:]:
            links += [
                Link(name, code, x["title"], link_to(sheet | {"activities": [x]}, player))
                for x in sheet["activities"]
            ]
        else:
            links.append(Link(name, code, "", whole))
    return links


def links_file(
    document: Document, site: str, suffix: str, page: PageOptions, notify: Notify, *, split: bool
) -> bytes:
    """A suffix other than ".pdf" or ".csv" means text."""
    links = links_of(document, site, page, notify, split=split or suffix == ".pdf")
    if suffix == ".pdf":
        return _slips(links, page.applied_to(document), page, notify)
    if not split and document.is_pack and any(len(x.url) > _SHORT_LINK for x in links):
        text = (
            "The links are over {limit:,} characters long. If your mail or class app cuts them, "
            "use {--split} to get one for each activity."
        )
        notify(Notice("long-links", text, limit=_SHORT_LINK))
    return csv_of([_CSV_HEADER, *links]) if suffix == ".csv" else _listed(links).encode()


def _listed(links: Sequence[Link]) -> str:
    headed = ([printable(" · ".join(filter(None, link[:3]))), link.url] for link in links)
    return paragraphs(*(list(filter(None, lines)) for lines in headed))


def _slips(links: Sequence[Link], document: Document, page: PageOptions, notify: Notify) -> bytes:
    from puzzlegen.printing.slips import LONGEST_CODE, Slip, slips_pdf

    style = page.style(document)
    title, hint = title_of(document, style), phrases_in(style.speaks)["scan"]
    names = {sheet.name for sheet in with_printable_names(document, style, notify).sheets}
    slips = []
    for name, code, activity, url in links:
        if len(url) > LONGEST_CODE:
            raise PuzzlegenError(
                f"{activity or title} needs a link of {len(url):,} characters, and a QR code holds "
                f"{LONGEST_CODE:,}. Use fewer words or no photos, or send the links as text."
            )
        heading, *lines = filter(None, [name * (name in names), title, activity, code])
        slips.append(Slip(heading, " · ".join(lines), hint, url))
    return slips_pdf(slips, paper_size(page.paper or "a4"), title, style)
