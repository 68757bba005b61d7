"""What the user says of a word list: how to read it, what to take, and what to add."""

from dataclasses import dataclass
from typing import Literal, get_args

Role = Literal["word", "clue", "sentence", "picture", "group", "article", ""]
CLEAN_HEADER: tuple[Role, ...] = ("word", "clue", "sentence", "picture", "group")
ROLE_OPTIONS: dict[Role, str] = {role: f"{role}_column" for role in get_args(Role) if role}
ROLE_OPTIONS["word"] = "answer_column"


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """How to read a word file. With `max_words=None`, every word is read."""

    lang: str | None = None
    read: Literal["list", "words", "table", "clues"] | None = None
    answer_column: str | None = None
    clue_column: str | None = None
    sentence_column: str | None = None
    picture_column: str | None = None
    group_column: str | None = None
    article_column: str | None = None
    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
    aside_columns: tuple[str, ...] = ()  # the headings of columns that are not about the words
    # The rest don't change how a file is understood, only what is taken from it.
    only: str | None = None
    phrases: bool = False
    max_words: int | None = 20
    max_length: int = 15
    lifted_by: str = ""  # an option that lifts the last three limits at once
    keep_accents: bool = False
    drop_articles: bool = False
    digits: bool = False
    focus: str = ""
    suggest: bool | None = None
    by_group: bool = False  # a word that is in two groups is taken twice
    pictures: bool = False

    @property
    def columns(self) -> dict[Role, str]:
        named = {role: getattr(self, option) for role, option in ROLE_OPTIONS.items()}
        return {role: name for role, name in named.items() if name is not None}

    @property
    def is_final(self) -> bool:
        """Whether an option has said what the file is, so that nothing is guessed or asked."""
        return self.read not in (None, "words") or bool({"word", "clue"} & self.columns.keys())

    @property
    def takes_phrases(self) -> bool:
        return self.phrases or self.drop_articles
