"""What the page offers: the jobs and their controls, from the option models; and the examples."""

import tomllib
from dataclasses import fields
from pathlib import Path
from typing import get_args

from puzzlegen.document import Difficulty
from puzzlegen.kinds import JOBS, KINDS, PURPOSES, kind_named
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.options import CLASS, PAGE, WORDS
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import Option, options_of
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.phrases import phrasebook
from puzzlegen.publishing.job import Job
from puzzlegen.publishing.jobs import job_named
from puzzlegen.source import Source
from puzzlegen.web.books import offered_books
from puzzlegen.web.limits import MOST_ENTRIES, UPLOAD_LIMIT
from puzzlegen.web.messages import Json, choice_label, message
from puzzlegen.words import ReadOptions
from puzzlegen.words.languages import language_codes
from puzzlegen.words.options import ROLE_OPTIONS
from puzzlegen.words.passages import PASSAGE
from puzzlegen.words.ready import ReadyList, ready_lists
from puzzlegen.words.sources import SYSTEM

# The class and the text have panels of their own, and one pupil has a button.
_WITHOUT_A_CONTROL = {*ClassOptions.model_fields, "pupil", PASSAGE} - {"vary", "level_words"}
FOR_READING = {each.name for each in fields(ReadOptions)} - {"max_words"}
_ABOUT_ONE_FILE = {"read", "header", "encoding"}
_WITH_OWN_MENUS = {*ROLE_OPTIONS.values(), "sheet"}
_SELDOM_NEEDED = {"dictionary", "seed", "encoding", "effort"}
_FOR_EVERY_JOB = options_of(ListOptions, PageOptions, ClassOptions)
_UNSET = {"lang": "English, A to Z", "font": "Standard", "dictionary": "Ours", "only": "All"}
_CATEGORIES = {
    "school": "School lists",
    "pattern": "Spelling patterns",
    "theme": "Themes",
    "quotes": "Lines of text",
}
_OWN_HELP = {
    "paper": "It starts as the usual size in your region.",
    "activities": "They come in the order in which you tick them.",
    "lang": "It decides how accents are spelt, and the language of the instructions.",
}


def catalogue() -> Json:
    return {
        "jobs": [_job(job_named(name)) for name in JOBS],
        "purposes": list(PURPOSES),
        "examples": examples(),
        "lists": [_ready(each) for each in ready_lists()],
        "books": offered_books(),
        "roles": [
            {"value": role, "label": role.capitalize(), "option": option}
            for role, option in ROLE_OPTIONS.items()
        ],
        "levels": _choices(list(get_args(Difficulty))),
        "limits": {
            "upload": UPLOAD_LIMIT,
            "entries": MOST_ENTRIES,
            "copies": MOST_COPIES,
            "name": LONGEST_NAME,
        },
    }


def examples() -> list[Json]:
    text = Path(__file__).with_name("examples.toml").read_text("utf-8")
    found = tomllib.loads(text)["example"]
    for example in found:
        lines = (line.partition(": ") for line in example["text"].splitlines())
        groups = {x: group for group, own in example.pop("groups", {}).items() for x in own}
        example["entries"] = [
            {"text": text, "clue": clue, "group": groups.get(text, "")} for text, _, clue in lines
        ]
    return list(found)


def sample_form(job: str) -> Json:
    """The job, made of the first example."""
    given = {name: examples()[0][name] for name in ("entries", "passage")}
    return {"job": job, **given, "options": {"seed": 1}}


def _ready(ready: ReadyList) -> Json:
    is_text = ready.category == "quotes"
    return {
        "name": ready.name,
        "title": ready.title,
        "category": _CATEGORIES[ready.category],
        "audience": "" if ready.audience == "all" else f"for {ready.audience}",
        "size": len(ready.rows),
        "words": [row.written for row in ready.rows[: 1 if is_text else None]],
        "hasPictures": ready.has_pictures,
        "isText": is_text,
    }


def controls(job: Job) -> dict[str, Option]:
    return {name: each for name, each in job.options.items() if name not in _WITHOUT_A_CONTROL}


def uses_list(job: Job) -> bool:
    """A kind that needs no list may still be able to use one, as it does in a pack."""
    is_themed = "theme" in job.options
    return (
        job.takes_list or is_themed or (PASSAGE not in job.options and KINDS[job.name].is_in_packs)
    )


def teachers_defaults(job: Job) -> dict[str, object]:
    for_a_list = {"phrases": True, "suggest": True} if job.takes_list else {}
    return {"vary": "level", **for_a_list, **job.for_teachers}


def job_label(name: str) -> str:
    own = phrasebook(kind_named(name).folder)["en"] if name in KINDS else {}
    return own.get("title") or own.get(f"{name}_title") or name.capitalize()


def _job(job: Job) -> Json:
    return {
        "name": job.name,
        "label": job_label(job.name),
        "summary": job.summary,
        "purpose": next((x for x in PURPOSES if job.name in PURPOSES[x]), list(PURPOSES)[-1]),
        "needsText": PASSAGE in job.options,
        "needsList": job.takes_list,
        "usesList": uses_list(job),
        "controls": [_control(option, job) for option in sorted(controls(job).values(), key=_rank)],
    }


def _rank(option: Option) -> tuple[bool, bool]:
    """A job's own options come first, and those that she will seldom need come last."""
    return option.name in _SELDOM_NEEDED, option.name in _FOR_EVERY_JOB


def _control(option: Option, job: Job) -> Json:
    name, about = option.name, option.about
    default = teachers_defaults(job).get(name, option.field.default)
    return {
        "name": name,
        "label": about.label,
        "help": _OWN_HELP.get(name) or message(about.help, job.options)["text"],
        "panel": _panel(option, job),
        "isMain": about.is_main or name in ("lang", "only"),
        "isShared": name in _FOR_EVERY_JOB,  # its value stays when she chooses another activity
        "isLook": name in job.page_model.model_fields,  # it leaves the puzzles as they are
        "isAboutFile": name in _ABOUT_ONE_FILE | _WITH_OWN_MENUS,
        "unset": _UNSET.get(name, "None" if Source in option.types else "Automatic"),
        "type": _type(option, default),
        "choices": _choices([each for each in option.choices if each != SYSTEM]),
        "default": default,
        "least": option.limit("ge"),
        "most": option.limit("le"),
    }


def _panel(option: Option, job: Job) -> str:
    if option.name in _WITH_OWN_MENUS:
        return ""
    if option.name in _ABOUT_ONE_FILE:
        return "file"
    if option.name in FOR_READING and option.about.group == WORDS:
        return "words"
    return {PAGE: "page", CLASS: "class"}.get(option.about.group, "activity")


def _type(option: Option, default: object) -> str:
    types = option.types
    if option.name == "only":
        return "group"
    if Source in types:
        return "file"
    if list in types:
        return "several" if option.choices else "list"
    if bool in types:
        return "maybe" if default is None else "switch"
    if option.is_choice or option.choices == list(language_codes()):
        return "choice"
    if str in types and option.choices and option.about.is_main:
        return "open"
    return "text" if str in types else "number"


def _choices(values: list[str]) -> list[Json]:
    if values == list(language_codes()):
        values = sorted(values, key=choice_label)
    return [
        {"value": value, "label": job_label(value) if value in KINDS else choice_label(value)}
        for value in values
    ]
