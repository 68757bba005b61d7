"""Build the site. docs/web.md says what is in it, and how to put it online."""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from base64 import b64decode
from pathlib import Path

from puzzlegen.formats.playable.page import player_page
from puzzlegen.web.catalogue import catalogue
from puzzlegen.web.guards import POLICY
from puzzlegen.web.pictures import PICTURES
from puzzlegen.web.tasks.performing import perform
from scripts.site.library import MODULES, ROOT, assemble, install_pyodide
from scripts.site.parts import write_parts

_STATIC = ROOT / "puzzlegen" / "web" / "static"
_SERVICE_WORKER = "service-worker.js"
# Their addresses last from one version to the next. `play` is for the homework links.
_LASTING = ("index.html", _SERVICE_WORKER, "app.webmanifest", "icons", "play")
_BORROWED = {
    "pyodide.js": "pyodide/pyodide.mjs",  # not every host knows ".mjs"
    "fflate.js": "fflate/esm/browser.js",
}


def build(site: Path) -> None:
    if any(site.glob("*")) and not (site / _SERVICE_WORKER).exists():
        sys.exit(f"{site} holds other files than a site of ours. Choose another folder.")
    install_pyodide()
    with tempfile.TemporaryDirectory() as scratch:
        library, new = Path(scratch, "library"), Path(scratch, "site")
        assemble(library, ROOT / "build" / "site")
        page = shutil.copytree(_STATIC, new / "page")
        _write_json(page / "engine" / "parts.json", write_parts(library, new / "parts"))
        for name, source in _BORROWED.items():
            shutil.copy(MODULES / source, page / "engine" / name)
        _write_json(page / "catalogue.json", catalogue())
        _draw_pictures(page / "pictures")
        (page / "play").mkdir()
        (page / "play" / "index.html").write_bytes(player_page())
        (new / "licences.txt").write_bytes(_licences(library))
        _publish(page, new)
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(new, site)


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, separators=(",", ":")), "utf-8")


def _draw_pictures(folder: Path) -> None:
    folder.mkdir()
    for name, request in PICTURES.items():
        reply = perform("sample", json.dumps(request).encode())
        (folder / f"{name}.png").write_bytes(b64decode(reply["result"]["picture"]))


def _licences(library: Path) -> bytes:
    found = (x for x in library.rglob("*") if re.search("(?i)licen[cs]e|OFL", x.as_posix()))
    texts = {
        "puzzlegen": ROOT / "LICENSE",
        "fflate": MODULES / "fflate" / "LICENSE",
        **{x.relative_to(library).as_posix(): x for x in sorted(found) if x.is_file()},
    }
    opening = (
        b"Pyodide is under the Mozilla Public License 2.0, and its source is at\n"
        b"https://github.com/pyodide/pyodide. Python is under the PSF License, version 2.\n"
    )
    return opening + b"".join(
        f"\n\n== {name} ==\n\n".encode() + path.read_bytes() for name, path in texts.items()
    )


def _publish(page: Path, site: Path) -> None:
    """The page's folder is named for all that the site holds, so two versions can never mix."""
    digest = hashlib.sha256()
    for name in _files_in(site):
        digest.update(name.encode() + (site / name).read_bytes())
    version = digest.hexdigest()[:12]
    for name in _LASTING:
        if (page / name).exists():
            (page / name).rename(site / name)
    page = page.rename(site / f"page-{version}")

    def moved(link: re.Match[str]) -> str:
        return link[0] if (site / link[2]).exists() else f'{link[1]}="{page.name}/{link[2]}"'

    policy = POLICY.replace("; frame-ancestors 'self'", "")  # only a header may say that
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'  <meta name="site-version" content="{version}">\n'
        '  <link rel="manifest" href="app.webmanifest">\n'
        f'  <script type="module" src="{page.name}/js/engine.js"></script>\n  <title>'
    )
    index, worker = site / "index.html", site / _SERVICE_WORKER
    html = re.sub(r'\b(href|src)="([^"#]+)"', moved, index.read_text("utf-8"))
    index.write_text(html.replace("<title>", head, 1), "utf-8")
    files = [name for name in _files_in(site) if name != _SERVICE_WORKER]
    release = json.dumps({"version": version, "files": files})
    worker.write_text(f"const RELEASE = {release};\n\n{worker.read_text('utf-8')}", "utf-8")


def _files_in(folder: Path) -> list[str]:
    return sorted(x.relative_to(folder).as_posix() for x in folder.rglob("*") if x.is_file())


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site")
