import ast
import re

import pytest

from puzzlegen.notices import Mention, Notice, as_key, as_keyword, at
from tests.samples import ROOT


@pytest.mark.parametrize(
    ("template", "for_a_terminal", "for_a_manifest", "for_a_program"),
    [
        ("{--size=auto}", "--size auto", 'size = "auto"', 'size="auto"'),
        ("{--size=18}", "--size 18", "size = 18", "size=18"),
        ("{--max-words}", "--max-words", "max_words", "max_words"),
        ("{--bank=false}", "--no-bank", "bank = false", "bank=False"),
        ("{text}", "{--size} --size", "{--size} --size", "{--size} --size"),
    ],
)
def test_each_front_end_names_an_option_in_its_own_way(
    template, for_a_terminal, for_a_manifest, for_a_program
):
    notice = at("here", Notice("code", template, text="{--size} --size"))
    assert (notice, notice.code) == (f"here: {for_a_terminal}", "code")
    assert notice.worded(as_key) == f"here: {for_a_manifest}"
    assert notice.worded(as_keyword) == f"here: {for_a_program}"


def test_no_message_below_the_command_line_spells_out_a_flag():
    """A manifest, a program and the web page would pass it on as it is."""
    spelt = []
    for path in (ROOT / "puzzlegen").rglob("*.py"):
        if {"cli", "play", "server", "web"}.isdisjoint(path.relative_to(ROOT).parts):
            for call in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(call, ast.Call) and re.search(
                    "(Error|Notice|notify)$", ast.unparse(call.func)
                ):
                    spelt += re.findall(r"(?<![{\w-])--[a-z-]+", ast.unparse(call))
    assert not spelt


def test_a_flags_value_with_a_space_can_be_pasted_into_a_shell():
    assert Notice("way", "{choice}", choice=Mention("sheet", "table 1")) == '--sheet "table 1"'
