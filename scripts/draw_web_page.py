"""Redraw the README's picture of the web page: python -m scripts.draw_web_page"""

import io
from pathlib import Path

from PIL import Image

from benchmarks.web_server import chromium, web_server

PICTURE = Path(__file__).parent.parent / "docs" / "web.png"


def main() -> None:
    with web_server() as server, chromium() as browser:
        page = browser.new_page(
            viewport={"width": 1400, "height": 900}, device_scale_factor=1.5, locale="en-GB"
        )
        page.add_init_script("Math.random = () => 1.5e-6")  # the seed 2, every time
        page.goto(server.url)
        page.click("#welcome button")
        page.wait_for_selector("[data-state=ready]")
        page.wait_for_selector("#jobs [open] label:last-child img[src]")
        page.evaluate("Promise.all([...document.images].map((x) => x.src && x.decode()))")
        shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    shot.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
