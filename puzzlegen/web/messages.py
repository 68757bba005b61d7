"""Notices in the page's terms: it has controls, and no flags."""

from collections.abc import Mapping
from typing import Any

from puzzlegen.notices import Mention, worded
from puzzlegen.options.declaring import Option
from puzzlegen.words.languages import language, language_codes

Json = dict[str, Any]

_CHOICES = {"bank": "Word bank", "written": "Your clues", "anagram": "Anagrams"}


def choice_label(value: str) -> str:
    if value in language_codes():
        return language(value).name
    return _CHOICES.get(value, value.capitalize())


def message(notice: str, options: Mapping[str, Option]) -> Json:
    """Where it advises an option's value, the page offers that as a button: one of `fixes`."""
    fixes = {}

    def as_control(mention: Mention) -> str:
        name, value = mention
        if value is None and name in options and bool in options[name].types:
            value = True
        label = options[name].about.label if name in options else name.replace("_", " ")
        if value is not None and value is not True:
            label += f": {'off' if value is False else choice_label(str(value))}"
        if value is not None and name in options:
            fixes[label] = {"name": name, "value": value, "label": label}
        return f"“{label}”"

    text = worded(notice, as_control)
    return {"text": text[:1].upper() + text[1:], "fixes": list(fixes.values())}
