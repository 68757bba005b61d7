"""Write docs/options.md from the option models: python -m scripts.write_options"""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from puzzlegen.kinds import JOBS
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import Option, options_of
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.publishing.jobs import job_named
from puzzlegen.source import Source
from puzzlegen.words.passages import PASSAGE

PAGE = Path(__file__).parent.parent / "docs" / "options.md"
SHARED = {"Words": ListOptions, "Page": PageOptions, "Class": ClassOptions}
INTRODUCTION = """\
# Options

`python -m scripts.write_options` writes this page from the code. It covers the commands that make
sheets, which also take [`--key`](printing.md), [`--keep`](packs.md#class-sets) and
[`--force`](file-formats.md#replacing-files). For the other commands, see `--help`.

In Python and in a manifest, `--large-print` is `large_print`. Most of the word options apply only
to kinds that take a word list. A kind's own options are under its name and under "Several kinds".
"""


def main() -> None:
    PAGE.write_text(page(), "utf-8", newline="\n")


def page() -> str:
    sections = {
        title: table("Meaning", map(row, options_of(model).values()))
        for title, model in SHARED.items()
    }
    owners = defaultdict(list)
    for job in JOBS:
        for each in own_options(job):
            owners[row(each)].append(job)
    several = sorted(f"{x} {', '.join(jobs)} |" for x, jobs in owners.items() if len(jobs) > 1)
    sections["Several kinds"] = table("Meaning | Kinds", several)
    for job in JOBS:
        if rows := [x for x in map(row, own_options(job)) if owners[x] == [job]]:
            sections[job] = table("Meaning", rows)
    return "\n".join([INTRODUCTION, *(f"## {title}\n\n{x}" for title, x in sections.items())])


def own_options(job: str) -> list[Option]:
    """A passage is the command's argument, and has no flag."""
    shared = options_of(*SHARED.values())
    return [x for name, x in job_named(job).options.items() if name not in [*shared, PASSAGE]]


def table(headings: str, rows: Iterable[str]) -> str:
    head = f"| Option | {headings} |"
    return "\n".join([head, "|---" * (head.count("|") - 1) + "|", *rows, ""])


def row(option: Option) -> str:
    default = option.field.default
    choices = [*option.choices, "FILE"] if Source in option.types else option.choices
    values = option.about.metavar or "|".join(choices)
    usage = f"{option.flag} {values}".strip().replace("|", r"\|")
    is_two_way = option.types == {bool} and default is not False
    opposite = f", `--no-{option.flag.removeprefix('--')}`" if is_two_way else ""
    shown = f" Default: {default}." if default else ""
    return f"| `{usage}`{opposite} | {option.about.help}{shown} |"


if __name__ == "__main__":
    main()
