"""The settings of the server and its clients: a flag, or else the TOML file, or else a default."""

import re
from collections.abc import Mapping
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    HttpUrl,
    ValidationError,
)

from puzzlegen.data_folder import default_folder
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Mention, as_flag
from puzzlegen.text import quoted
from puzzlegen.validation import explain, read_toml
from puzzlegen.wordle.game import DEFAULT_ATTEMPTS, MOST_ATTEMPTS
from puzzlegen.words.languages import checked_code

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_AMOUNT = re.compile(r"(\d+(?:\.\d+)?)([dhms])")
_LONGEST_DURATION = 366 * _SECONDS["d"]
_CONTROLS = re.compile(r"[\x00-\x1f]")
_PATH_KEYS = ("data", "answers", "dictionary", "tls_cert", "tls_key", "tls_ca")


def _seconds(value: object) -> float:
    """From "24h", "1h30m" or a bare number of seconds."""
    text = re.sub(r"^[\d.]+$", r"\g<0>s", str(value).lower().replace(" ", ""))
    seconds = sum(float(number) * _SECONDS[unit] for number, unit in _AMOUNT.findall(text))
    if _AMOUNT.sub("", text) or not 1 <= seconds <= _LONGEST_DURATION:
        raise ValueError(
            f"should be a time from 1s to 366d, such as 90s, 10m or 24h, not {quoted(str(value))}"
        )
    return seconds


def _multicast(group: IPv4Address) -> IPv4Address:
    if not group.is_multicast:
        raise ValueError(f"{group} is not a multicast address, as 239.255.80.80 is")
    return group


def _host(name: str) -> str:
    if not re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|[\da-fA-F.]*:[\da-fA-F.]*:[\w:.%]*", name):
        raise ValueError(f"should be a name or an address with no port, not {quoted(name)}")
    return name


def _language_code(code: str) -> str:
    if not (parts := re.fullmatch(r"([A-Za-z]{2,3})(-[A-Za-z]{2,4})?", code)):
        raise ValueError(f"should be a language code, such as it or pt-BR, not {quoted(code)}")
    return parts[1].lower() + (parts[2] or "")


Duration = Annotated[float, BeforeValidator(_seconds)]
Whole = Annotated[int, BeforeValidator(str)]  # takes 8080 and "8080", but not true


class FlagError(PuzzlegenError):
    """The fault is in a flag, not in the file."""

    def __init__(self, flag: str, problem: str) -> None:
        super().__init__(problem)
        self.flag = flag


class Settings(BaseModel):
    """Each key is named after its flag. A command ignores those that it has no use for."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    host: Annotated[str, AfterValidator(_host)] = "127.0.0.1"
    port: Whole = Field(8080, ge=0, le=65535)
    data: Path = Field(default_factory=lambda: default_folder() / "server")

    period: Duration = 86400.0
    answers: Path | None = None
    dictionary: Path | None = None
    lang: Annotated[str, AfterValidator(checked_code)] | None = None
    length: Whole | None = Field(None, ge=4, le=12)
    attempts: Whole = Field(DEFAULT_ATTEMPTS, ge=1, le=MOST_ATTEMPTS)

    translate: bool = True
    translate_to: Annotated[str, AfterValidator(_language_code)] = "it"
    translate_url: HttpUrl = HttpUrl("https://api.mymemory.translated.net/get")

    multicast: bool = True
    multicast_group: Annotated[IPv4Address, AfterValidator(_multicast)] = IPv4Address(
        "239.255.80.80"
    )
    multicast_port: Whole = Field(8081, ge=1, le=65535)
    multicast_interface: IPv4Address | None = None
    multicast_ttl: Whole = Field(1, ge=0, le=255)

    tls: bool = False
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_ca: Path | None = None

    max_connections: Whole = Field(2000, ge=1, le=100_000)
    idle_timeout: Duration = 300.0

    @property
    def files(self) -> list[Path]:
        """The files that these settings name."""
        named = self.answers, self.dictionary, self.tls_cert, self.tls_key, self.tls_ca
        return [path for path in named if path]

    @property
    def language_pair(self) -> str | None:
        """As MyMemory writes it, or None when there is nothing to translate."""
        source = self.lang or "en"
        wanted = self.translate and self.translate_to != source
        return f"{source}|{self.translate_to}" if wanted else None


def load_settings(config: Path | None, flags: Mapping[str, object]) -> Settings:
    """A flag that was not given is None."""
    saved = _read_config(config) if config else {}
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings.model_validate(saved | given)
    except ValidationError as error:
        fault = explain(error, Mention).fields
        raise FlagError(as_flag(fault["key"]), f"{fault['problem']}.") from None


def _read_config(path: Path) -> dict[str, Any]:
    saved = {key.replace("-", "_"): value for key, value in read_toml(path).items()}
    if table := next((key for key, value in saved.items() if isinstance(value, dict)), None):
        raise PuzzlegenError(
            f"{path}: settings go in no table. Remove the heading {quoted(table)}."
        )
    for key in saved.keys() & {"no_translate", "no_multicast"}:
        if isinstance(saved[key], bool):
            saved[key.removeprefix("no_")] = not saved.pop(key)
    try:
        Settings.model_validate(saved)
    except ValidationError as error:
        raise PuzzlegenError(f"{path}: {explain(error)}.") from None
    for key in saved.keys() & _PATH_KEYS:
        saved[key] = _path_in(path, saved[key])
    return saved


def _path_in(config: Path, text: str) -> Path:
    if _CONTROLS.search(text):  # in TOML, "C:\temp" holds a tab
        raise PuzzlegenError(
            f"{config}: {quoted(text)} has a control character. "
            "Put a path with backslashes in single quotes."
        )
    try:
        return config.parent / Path(text).expanduser()
    except RuntimeError:
        raise PuzzlegenError(f"{config}: {quoted(text)} starts at no known home folder.") from None


def address_text(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
