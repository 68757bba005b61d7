"""The little of WordprocessingML that sheets need. Lengths are in points.

It is written as strings, because the libraries for it need lxml, which a browser lacks.
"""

import io
import zipfile
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple
from xml.sax.saxutils import escape, quoteattr

from puzzlegen.printing.art import image_bytes, image_shape
from puzzlegen.text import printable

Align = Literal["left", "center", "right"]

ALL_ROUND = "top", "left", "bottom", "right"

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_NAMESPACES = (
    f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_RELATION}" '
    f'xmlns:wp="{_SCHEMAS}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:a="{_SCHEMAS}/drawingml/2006/main" xmlns:pic="{_SCHEMAS}/drawingml/2006/picture"'
)
_TWIPS, _EMUS = 20, 12_700  # in a point


class Cell(NamedTuple):
    """`content` is paragraphs or tables. `borders` are the sides that have a `line`."""

    content: str = ""
    borders: Sequence[str] = ()
    fill: str = ""
    line: str = "single"
    is_middle: bool = True


def run(
    text: str, size: float, *, bold: bool = False, grey: bool = False, underline: bool = False
) -> str:
    looks = (
        "<w:b/>" * bold + '<w:color w:val="666666"/>' * grey + f'<w:sz w:val="{round(size * 2)}"/>'
    )
    looks += '<w:u w:val="single"/>' * underline
    return (
        f'<w:r><w:rPr>{looks}</w:rPr><w:t xml:space="preserve">'
        f"{escape(printable(text))}</w:t></w:r>"
    )


def paragraph(
    runs: str = "",
    align: Align = "left",
    *,
    before: float = 0,
    after: float = 0,
    spacing: float = 1,
    style: str = "",
    on_new_page: bool = False,
) -> str:
    looks = f'<w:pStyle w:val="{style}"/>' * bool(style) + "<w:pageBreakBefore/>" * on_new_page
    looks += (
        f'<w:spacing w:before="{round(before * _TWIPS)}" '
        f'w:after="{round(after * _TWIPS)}" w:line="{round(240 * spacing)}" '
        f'w:lineRule="auto"/>'
    )
    empty = "" if runs else '<w:rPr><w:sz w:val="2"/></w:rPr>'
    return f'<w:p><w:pPr>{looks}<w:jc w:val="{align}"/>{empty}</w:pPr>{runs}</w:p>'


def ruled(runs: str, width: float) -> str:
    """A paragraph that goes on as a line to write on."""
    stop = f'<w:tab w:val="right" w:leader="underscore" w:pos="{round(width * _TWIPS)}"/>'
    return f"<w:p><w:pPr><w:tabs>{stop}</w:tabs></w:pPr>{runs}<w:r><w:tab/></w:r></w:p>"


def table(
    rows: Iterable[Sequence[Cell]],
    widths: Sequence[float],
    height: float = 0,
    *,
    is_exact: bool = False,
    padding: float = 0,
    align: Align = "center",
) -> str:
    """A short row is made up with empty cells. Word needs a paragraph after every table."""
    twips = [round(width * _TWIPS) for width in widths]
    margins = "".join(
        f'<w:{x} w:w="{round(padding * _TWIPS)}" w:type="dxa"/>' for x in ("left", "right")
    )
    looks = (
        f'<w:tblW w:w="{sum(twips)}" w:type="dxa"/><w:jc w:val="{align}"/>'
        f'<w:tblLayout w:type="fixed"/>'
    )
    tall = (
        f'<w:trHeight w:val="{round(height * _TWIPS)}" '
        f'w:hRule="{"exact" if is_exact else "atLeast"}"/>'
    )
    lines = (
        f"<w:tr><w:trPr><w:cantSplit/>{tall}</w:trPr>"
        + "".join(map(_cell, [*row, *[Cell()] * len(twips)], twips))
        + "</w:tr>"
        for row in rows
    )
    columns = "".join(f'<w:gridCol w:w="{width}"/>' for width in twips)
    return (
        f"<w:tbl><w:tblPr>{looks}<w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>"
        f"<w:tblGrid>{columns}</w:tblGrid>{''.join(lines)}</w:tbl>{paragraph()}"
    )


def _cell(cell: Cell, width: int) -> str:
    sides = "".join(
        f'<w:{x} w:val="{cell.line}" w:sz="6" w:color="444444"/>'
        for x in ALL_ROUND
        if x in cell.borders
    )
    looks = f'<w:tcW w:w="{width}" w:type="dxa"/><w:tcBorders>{sides}</w:tcBorders>'
    looks += f'<w:shd w:val="clear" w:color="auto" w:fill="{cell.fill}"/>' * bool(cell.fill)
    looks += '<w:vAlign w:val="center"/>' * cell.is_middle
    return f"<w:tc><w:tcPr>{looks}</w:tcPr>{cell.content or paragraph()}</w:tc>"


class Package:
    """The file, with the images that its body refers to."""

    def __init__(self) -> None:
        self._images: dict[str, str] = {}
        self._drawings = 0

    def image(self, source: str, side: float) -> str:
        name = self._images.setdefault(source, f"image{len(self._images)}")
        self._drawings += 1
        width, height = image_shape(source)
        size = 'cx="{}" cy="{}"'.format(
            *(round(x * side * _EMUS / max(width, height)) for x in (width, height))
        )
        named = f'id="{self._drawings}" name="{name}"'
        return (
            f"<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr {named}/><a:graphic>"
            f'<a:graphicData uri="{_SCHEMAS}/drawingml/2006/picture"><pic:pic><pic:nvPicPr>'
            f"<pic:cNvPr {named}/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>"
            f'<a:blip r:embed="{name}"/>'
            f"<a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm>"
            f'<a:off x="0" y="0"/>'
            f'<a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr></pic:pic>'
            f"</a:graphicData>"
            "</a:graphic></wp:inline></w:drawing></w:r>"
        )

    def to_bytes(
        self, body: str, paper: tuple[float, float], margin: float, font: str, lang: str
    ) -> bytes:
        width, height, edge = (round(length * _TWIPS) for length in (*paper, margin))
        margins = " ".join(f'w:{side}="{edge}"' for side in ALL_ROUND)
        section = (
            f'<w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar {margins} w:header="0" '
            f'w:footer="0" w:gutter="0"/>'
        )
        fonts = " ".join(f"w:{script}={quoteattr(font)}" for script in ("ascii", "hAnsi", "cs"))
        headings = "".join(
            f'<w:style w:type="paragraph" w:styleId="Heading{n}"><w:name w:val="heading {n}"/>'
            f'<w:pPr><w:keepNext/><w:outlineLvl w:val="{n - 1}"/></w:pPr></w:style>'
            for n in (1, 2)
        )
        images = {name: ("image", f"{name}.jpeg") for name in self._images.values()}
        files: dict[str, str | bytes] = {
            "[Content_Types].xml": (
                f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
                '<Default Extension="rels" '
                'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
                '<Default Extension="jpeg" ContentType="image/jpeg"/>'
                f'<Override PartName="/word/document.xml" ContentType="{_TYPE}.document.main+xml"/>'
                f'<Override PartName="/word/styles.xml" ContentType="{_TYPE}.styles+xml"/></Types>'
            ),
            "_rels/.rels": _relations({"main": ("officeDocument", "word/document.xml")}),
            "word/_rels/document.xml.rels": _relations(
                {"styles": ("styles", "styles.xml"), **images}
            ),
            "word/document.xml": (
                f"<w:document {_NAMESPACES}><w:body>{body}<w:sectPr>{section}</w:sectPr>"
                f"</w:body></w:document>"
            ),
            "word/styles.xml": (
                f"<w:styles {_NAMESPACES}><w:docDefaults><w:rPrDefault><w:rPr><w:rFonts {fonts}/>"
                f'<w:lang w:val="{lang}"/></w:rPr></w:rPrDefault></w:docDefaults>{headings}'
                f"</w:styles>"
            ),
            **{f"word/{name}.jpeg": image_bytes(source) for source, name in self._images.items()},
        }
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, data in files.items():
                member = zipfile.ZipInfo(name)  # with no date, so that every run has the same bytes
                member.create_system = 0
                archive.writestr(member, data, zipfile.ZIP_DEFLATED)
        return file.getvalue()


def _relations(targets: dict[str, tuple[str, str]]) -> str:
    each = (
        f'<Relationship Id="{name}" Type="{_RELATION}/{sort}" Target="{target}"/>'
        for name, (sort, target) in targets.items()
    )
    return (
        f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(each)}'
        f"</Relationships>"
    )
