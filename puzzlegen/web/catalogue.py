"""What the page offers: the jobs and their controls, from the option models; and the examples."""

import tomllib
from dataclasses import fields
from pathlib import Path
from typing import get_args

from puzzlegen.document import Difficulty
from puzzlegen.kinds import JOBS, KINDS, kind_named
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import Option, options_of
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.options.shared import CLASS, PAGE
from puzzlegen.phrases import phrasebook
from puzzlegen.publishing.job import Job
from puzzlegen.publishing.jobs import job_named
from puzzlegen.source import Source
from puzzlegen.web.limits import MOST_ENTRIES, UPLOAD_LIMIT
from puzzlegen.web.wording import Json, choice_label, message
from puzzlegen.words import ReadOptions
from puzzlegen.words.languages import language_codes

# The class has a panel of its own, in which each pupil is given a level.
_WITHOUT_A_CONTROL = {*ClassOptions.model_fields, "groups"}
FOR_READING = {each.name for each in fields(ReadOptions)} - {"max_words"}
_ABOUT_ONE_FILE = {"read", "answer_column", "clue_column", "header", "encoding"}
_SELDOM_NEEDED = {"dictionary", "seed", "encoding", "effort"}
_FOR_EVERY_JOB = options_of(ListOptions, PageOptions)
_UNSET = {"lang": "English, A to Z", "font": "Standard", "dictionary": "Ours"}
_OWN_HELP = {
    "paper": "It starts as the usual size in your region.",
    "activities": "They come in the order in which you tick them.",
    "lang": "It decides how accents are spelt, and the language of the instructions.",
}


def catalogue() -> Json:
    return {
        "jobs": [_job(job_named(name)) for name in JOBS],
        "examples": examples(),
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
    return list(tomllib.loads(text)["example"])


def controls(job: Job) -> dict[str, Option]:
    return {name: each for name, each in job.options.items() if name not in _WITHOUT_A_CONTROL}


def uses_list(job: Job) -> bool:
    """A kind that needs no list may still be able to use one, as it does in a pack."""
    return job.takes_list or KINDS[job.name].is_in_packs


def teachers_defaults(job: Job) -> dict[str, object]:
    return {**({"phrases": True} if job.takes_list else {}), **job.for_teachers}


def job_label(name: str) -> str:
    own = phrasebook(kind_named(name).folder)["en"] if name in KINDS else {}
    return own.get("title") or own.get(f"{name}_title") or name.capitalize()


def _job(job: Job) -> Json:
    return {
        "name": job.name,
        "label": job_label(job.name),
        "summary": job.summary,
        "needsList": job.takes_list,
        "usesList": uses_list(job),
        "controls": [_control(option, job) for option in sorted(controls(job).values(), key=_rank)],
    }


def _rank(option: Option) -> tuple[bool, bool]:
    """A job's own options come first, and those that she will seldom need come last."""
    return option.name in _SELDOM_NEEDED, option.name in _FOR_EVERY_JOB


def _control(option: Option, job: Job) -> Json:
    name, about = option.name, option.about
    return {
        "name": name,
        "label": about.label,
        "help": _OWN_HELP.get(name) or message(about.help, job.options)["text"],
        "panel": _panel(option, job),
        "isMain": about.is_main or name == "lang",
        "isShared": name in _FOR_EVERY_JOB,  # its value stays when she chooses another activity
        "isLook": name in job.page_model.model_fields,  # it leaves the puzzles as they are
        "isAboutFile": name in _ABOUT_ONE_FILE,
        "unset": _UNSET.get(name, "None" if Source in option.types else "Automatic"),
        "type": _type(option),
        "choices": _choices(option.choices),
        "default": teachers_defaults(job).get(name, option.field.default),
        "least": option.limit("ge"),
        "most": option.limit("le"),
    }


def _panel(option: Option, job: Job) -> str:
    if option.name in FOR_READING:
        return "words"
    return {PAGE: "page", CLASS: "class"}.get(option.about.group, "activity")


def _type(option: Option) -> str:
    types = option.types
    if Source in types:
        return "file"
    if list in types:
        return "several" if option.choices else "list"
    if bool in types:
        return "maybe" if option.field.default is None else "switch"
    if option.is_choice or option.choices == list(language_codes()):
        return "choice"
    return "text" if str in types else "number"


def _choices(values: list[str]) -> list[Json]:
    if values == list(language_codes()):
        values = sorted(values, key=choice_label)
    return [
        {"value": value, "label": job_label(value) if value in KINDS else choice_label(value)}
        for value in values
    ]
