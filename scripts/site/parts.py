"""Packing the engine's files into parts, which the browser downloads when it first reads one."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

from puzzlegen.web.catalogue import examples, sample_form
from scripts.site.library import MODULES, in_pyodide

_OWN_PART = 100_000  # bytes; a data file of this size is downloaded by itself
_RUNTIME = ("pyodide.asm.mjs", "pyodide.asm.wasm")
# Each is tried, to see what it reads. The first one's files are loaded at the start. What the
# next adds is packed apart from the files that neither reads.
_FORMS = [sample_form(job) for job in ("wordsearch", "crossword")]


def write_parts(library: Path, folder: Path) -> dict[str, object]:
    """Gives the index of the parts, for the page's worker."""
    trials = _first_trial_to_read(library)
    groups: dict[tuple[int, str], dict[str, bytes]] = defaultdict(dict)
    for path in sorted(each for each in library.rglob("*") if each.is_file()):
        name, data = path.relative_to(library).as_posix(), path.read_bytes()
        groups[trials.get(name, len(_FORMS)), _label(name, len(data), library)][name] = data
    folder.mkdir(parents=True)
    parts = [(trial, _write(folder, label, files)) for (trial, label), files in groups.items()]
    pyodide = MODULES / "pyodide"
    runtime = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "lock": {"info": lock["info"], "packages": {}},
        "warmUp": json.dumps({"form": _FORMS[0], "dpi": 20}),
        "runtime": _write(folder, "pyodide", runtime),
        "first": [part for trial, part in parts if not trial],
        "later": [part for trial, part in parts if trial],
    }


def _first_trial_to_read(library: Path) -> dict[str, int]:
    typed = {"name": "the list", "data": b64encode(examples()[0]["text"].encode()).decode()}
    options = {"seed": 1, "encoding": "utf-8"}  # as for typed text, which needs no guessing
    trials = [{"form": x | {"options": options}, "file": typed, "dpi": 20} for x in _FORMS]
    ZipFile(library.parent / "empty.zip", "w").close()
    return json.loads(in_pyodide("trace", library, json.dumps(trials)))


def _label(name: str, size: int, library: Path) -> str:
    """Each library has its own parts, which stay in the browser's cache when another changes."""
    path = Path(name)
    top = path.parts[0].removesuffix("_raw")
    if top == "puzzlegen":
        if path.suffix == ".pyc" or path.name == "phrases.toml":
            return top
        return path.stem if size >= _OWN_PART else path.parent.name
    if top.endswith(".dist-info"):
        return "about"
    return top if any(library.glob(f"{top.lower()}-*.dist-info")) else "python"


def _write(folder: Path, label: str, files: dict[str, bytes]) -> dict[str, object]:
    packed = gzip.compress(b"".join(files.values()), 7, mtime=0)
    # Not ".gz", which some hosts would have the browser unpack.
    name = f"{label}-{hashlib.sha256(packed).hexdigest()[:12]}.bin"
    (folder / name).write_bytes(packed)
    sizes = {name: len(data) for name, data in files.items()}
    return {"path": f"../../{folder.name}/{name}", "size": len(packed), "files": sizes}
