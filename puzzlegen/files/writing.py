"""Writing files whole or not at all, and never over an input."""

import os
import signal
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from puzzlegen.errors import PuzzlegenError

_DESCRIPTOR_FOLDERS = ("/dev/fd", "/proc/self/fd", "/proc/thread-self/fd")
_MOST_LINKS = 40
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# Whoever gives one of these expects something other than plain text.
_FORMATS = """
    pdf ps eps xps png svg jpg jpeg gif bmp tif tiff webp heic avif ico emf wmf psd ai indd idml
    doc docx docm dot dotx odt ott rtf pages wps pub epub mobi tex htm html xhtml mht
    xls xlsx xlsm xlsb ods numbers csv tsv ppt pptx pps ppsx odp odg
    json jsonl toml yaml yml xml ipuz puz jpz xd zip gz tar 7z rar db sqlite sqlite3 mp3 mp4 wav
"""


def output_path(given: str | os.PathLike[str]) -> Path:
    """`Path` would drop a last slash, and make a file of the folder that was meant."""
    if os.fspath(given).endswith(("/", "/.", os.sep)):
        raise PuzzlegenError(f"can't write {given}: it is a folder's name. Name a file in it.")
    return Path(given)


def refuse_other_formats(path: Path, advice: str) -> None:
    """For a file that would be plain text."""
    if (suffix := path.suffix.lower())[1:] in _FORMATS.split():
        raise PuzzlegenError(f"can't write {path}: this makes no {suffix} files. {advice}")


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path] = ()) -> None:
    """Refuse, before any work is done, outputs that can't be written or would destroy a file."""
    taken = [(path, "an input file") for path in inputs]
    for path in outputs:
        with _writing(path):
            target = Path(os.path.realpath(path))
            if path.is_dir():
                raise PuzzlegenError(f"can't write {path}: it is a folder. Name a file in it.")
            if _is_device(path):
                continue
            for other, role in taken:
                if _same_file(path, other):
                    raise PuzzlegenError(f"won't write {path}: it is {role}. Choose another name.")
            needed = [target.parent, target] if target.exists() else [target.parent]
            if (descriptor := _descriptor(path)) is not None:
                os.fstat(descriptor)
            elif not target.parent.is_dir():
                raise PuzzlegenError(f"can't write {path}: there is no folder {path.parent}.")
            elif not all(os.access(each, os.W_OK) for each in needed):
                raise PuzzlegenError(f"can't write {path}: permission denied.")
        taken.append((path, "named as an output twice"))


@contextmanager
def whole_file(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only when the block ends without an error."""
    with _writing(path):
        if is_stream(path):
            with _open_stream(path) as stream:
                yield stream
            return
        with _Draft(path) as draft:
            with draft.open(private=private) as file:
                yield file
            draft.put_in_place()


def write_files(contents: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Afterwards the files are all new, or all as they were: no key belongs to another sheet.

    Those to `remove` go at the same moment.
    """
    with ExitStack() as finishing, ExitStack() as cleanup:
        drafts, streams = list[_Draft](), []
        for path, data in contents.items():
            with _writing(path):
                if is_stream(path):
                    streams.append(path)
                    continue
                drafts.append(draft := cleanup.enter_context(_Draft(path)))
                with draft.open() as file:
                    file.write(data)
        for path in streams:  # as late as can be, since a stream takes nothing back
            with whole_file(path) as stream:
                stream.write(contents[path])
        finishing.enter_context(_interrupts_held())
        drafts[:0] = [cleanup.enter_context(_Removal(path)) for path in remove]
        try:
            for draft in drafts:
                draft.put_in_place(undoable=draft is not drafts[-1])
        finally:
            if not all(draft.is_in_place for draft in drafts):
                for draft in drafts:
                    draft.undo()


class _Draft:
    """A new file beside the one that it is to replace. As a context, it leaves nothing behind."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._target = Path(os.path.realpath(path))  # through a link, not over it
        self._new, self._old = (
            self._target.with_name(f".puzzlegen-{os.urandom(6).hex()}.tmp") for _ in range(2)
        )

    def __enter__(self) -> "_Draft":
        return self

    def __exit__(self, *error: object) -> None:
        for path in filter(os.path.lexists, (self._new, self._old)):
            path.unlink()

    @property
    def is_in_place(self) -> bool:
        return not self._new.exists()

    @contextmanager
    def open(self, *, private: bool = False) -> Iterator[BinaryIO]:
        mode = 0o600 if private else 0o666
        with open(self._new, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if self._target.exists() and not private:
            self._new.chmod(stat.S_IMODE(self._target.stat().st_mode))

    def put_in_place(self, *, undoable: bool = False) -> None:
        with _writing(self._path):
            try:
                self._replace(undoable)
            except PermissionError:  # Windows replaces no file that is open
                raise PuzzlegenError(
                    f"can't replace {self._path}: it is open in another program, or protected.\n"
                    "Close the viewer, and try again. Nothing was changed."
                ) from None

    def undo(self) -> None:
        if self.is_in_place:
            with _writing(self._path):
                if self._old.exists():
                    self._old.replace(self._target)
                else:
                    self._target.unlink()

    def _replace(self, undoable: bool) -> None:
        if undoable and self._target.exists():
            import shutil

            shutil.copy2(self._target, self._old)
        self._new.replace(self._target)


class _Removal(_Draft):
    """Nothing takes the file's place."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._target, self._old = path, path.with_name(self._old.name)  # a link, not its target

    @property
    def is_in_place(self) -> bool:
        return os.path.lexists(self._old)

    def _replace(self, undoable: bool) -> None:
        self._target.replace(self._old)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """However often Ctrl-C is pressed, it takes effect only after the block."""
    caught: list[int] = []
    try:
        with ExitStack() as handlers:
            for number in (getattr(signal, name) for name in _STOPS if hasattr(signal, name)):
                with suppress(ValueError):  # only the main thread gets signals
                    if signal.getsignal(number) is not None:
                        usual = signal.signal(number, lambda which, _: caught.append(which))
                        handlers.callback(signal.signal, number, usual)
            yield
    finally:
        for number in dict.fromkeys(caught):
            signal.raise_signal(number)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PuzzlegenError(f"can't write {path}: {error.strerror or error}.") from None


def is_stream(path: Path) -> bool:
    return _is_device(path) or _descriptor(path) is not None


def _open_stream(path: Path) -> BinaryIO:
    """To open /dev/stdout anew would empty a file that the shell has opened with `>>`."""
    descriptor = _descriptor(path)
    return path.open("wb") if descriptor is None else open(descriptor, "wb", closefd=False)


def _descriptor(path: Path) -> int | None:
    """Of the open file that the path stands for, as /dev/stdout and /dev/fd/3 do."""
    folders = set(map(os.path.realpath, _DESCRIPTOR_FOLDERS))
    for _ in range(_MOST_LINKS):
        is_number = path.name.isdecimal() and len(path.name) < 10
        if is_number and os.path.realpath(path.parent) in folders:
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file() and not path.is_dir()


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)
