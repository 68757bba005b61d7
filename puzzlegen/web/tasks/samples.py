"""Each activity's small picture: the real thing, made of the first example."""

import io
from base64 import b64encode
from collections.abc import Sequence
from itertools import product

from PIL import Image, ImageOps

from puzzlegen.context import Context
from puzzlegen.printing.pictures import to_pngs
from puzzlegen.publishing.rendering import render
from puzzlegen.web.catalogue import examples, sample_form
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.form import Form, Task

_SIZE = (240, 180)
_DPI, _PAGE_DPI = 40, 100
_MARGIN, _STEP = 12, 30
_HEADING = 0.17  # of the page's height
_PAGES_SHOWN = 4


class Sample(Task):
    """Only the server and the site's build ask for it: a browser has no Pillow."""

    is_whole_page: bool = False

    def run(self, context: Context) -> Json:
        form = Form(**sample_form(self.form.job))
        if self.is_whole_page:
            form.options["title"] = examples()[0]["title"]
        document = form.make(Context())
        (pdf,) = render(document, ".pdf", form.request.page, "sheets")
        if self.is_whole_page:
            return {"picture": b64encode(to_pngs(pdf.data, _PAGE_DPI, [0])[0]).decode()}
        count = _PAGES_SHOWN if len(document.by_kind()) > 1 else 1
        pages = [Image.open(io.BytesIO(x)) for x in to_pngs(pdf.data, _DPI, range(count))]
        picture = _detail(pages[0]) if count == 1 else _spread(pages)
        file = io.BytesIO()
        picture.save(file, "PNG")
        return {"picture": b64encode(file.getvalue()).decode()}


def _detail(page: Image.Image) -> Image.Image:
    """A close look at what stands under the heading, where there is most to see."""
    body = page.convert("L").crop((0, page.height * _HEADING, page.width, page.height))
    left, top, _, _ = ImageOps.invert(body).getbbox() or (0, 0, 0, 0)
    left, top = max(left - _MARGIN, 0), max(top - _MARGIN, 0)
    corners = product(range(left, body.width - _SIZE[0], _STEP), (top, top + 2 * _STEP))
    views = [body.crop((x, y, x + _SIZE[0], y + _SIZE[1])) for x, y in corners]
    return max(views, key=_squares_with_ink, default=body.resize(_SIZE))


def _squares_with_ink(view: Image.Image) -> int:
    return sum(view.reduce(_STEP).histogram()[:250])


def _spread(pages: Sequence[Image.Image]) -> Image.Image:
    picture = Image.new("L", _SIZE, "white")
    for place, page in enumerate(pages):
        leaf = ImageOps.expand(ImageOps.contain(page.convert("L"), (130, 130)), 1, "gray")
        picture.paste(leaf, (10 + 42 * place, 8 + 11 * place))
    return picture
