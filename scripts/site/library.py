"""Python's files for the browser: the standard library, the pinned wheels and our package."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
MODULES = HERE / "node_modules"

_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
_UNUSED = """
    **/tests **/*.pyi **/*.h **/*.a **/*.pxd bin *.dist-info/RECORD *.dist-info/sboms
    _pyrepl pydoc_data pydoc.py unittest xmlrpc wsgiref dbm sqlite3 doctest.py pdb.py
    numpy/f2py numpy/testing numpy/random numpy/fft numpy/ma numpy/polynomial numpy/_pyinstaller
    fontTools/designspaceLib fontTools/feaLib fontTools/ufoLib fontTools/voltLib
    fontTools/merge fontTools/subset fonttools-*.data
    pydantic/v1 pydantic/mypy.py pypdfium2_cli reportlab/fonts reportlab/graphics/samples
"""
_NOT_FOR_A_BROWSER = ("__pycache__", "cli", "server", "static")


def assemble(folder: Path, cache: Path) -> None:
    """All of it, as bytecode: to compile on each visit would take seconds."""
    shutil.copytree(ROOT / "puzzlegen", folder / "puzzlegen", ignore=_leave_out)
    in_pyodide("compile", folder)
    shutil.copytree(_others(cache), folder, dirs_exist_ok=True)


def in_pyodide(*arguments: object) -> str:
    command = ["node", str(HERE / "python.js"), *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def install_pyodide() -> None:
    stamp = MODULES / ".package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (HERE / "package-lock.json").stat().st_mtime:
        npm = shutil.which("npm") or sys.exit("Building the site needs Node.js 20, with npm.")
        subprocess.run([npm, "ci", "--silent", "--no-audit", "--no-fund"], cwd=HERE, check=True)


def _leave_out(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name in _NOT_FOR_A_BROWSER]


def _others(cache: Path) -> Path:
    """They change only with the pins, so they are kept between builds."""
    pins = (HERE / x for x in ("requirements.txt", "package-lock.json", "library.py", "python.js"))
    done = cache / hashlib.sha256(b"".join(path.read_bytes() for path in pins)).hexdigest()[:12]
    if done.exists():
        return done
    shutil.rmtree(cache, ignore_errors=True)
    folder = cache / "unfinished"
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "download"]
    wanted = ["--no-deps", "--only-binary", ":all:", "--require-hashes", *_PLATFORM]
    subprocess.run([*pip, *wanted, "-r", HERE / "requirements.txt", "-d", cache], check=True)
    for path in [MODULES / "pyodide" / "python_stdlib.zip", *sorted(cache.glob("*.whl"))]:
        with ZipFile(path) as archive:
            archive.extractall(folder)
    for pattern in _UNUSED.split():
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    # ReportLab imports Pillow at once, but needs it only to decode a picture.
    (folder / "PIL").mkdir()
    (folder / "PIL" / "__init__.py").write_text("Image = None\n")
    in_pyodide("compile", folder)
    return folder.rename(done)
