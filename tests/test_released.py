"""Nothing that a release offered may vanish."""

import inspect
import pkgutil
import re
import tomllib
from pathlib import Path

import pytest

from tests.samples import help_for

RELEASED = tomllib.loads(Path(__file__).with_name("released.toml").read_text("utf-8"))


@pytest.mark.parametrize(("command", "flags"), RELEASED["commands"].items())
def test_a_command_keeps_its_flags(command, flags):
    result = help_for(*command.split())
    listed = re.findall(r"^  (--[\w-]+)(?: / (--[\w-]+))?", result.output, re.MULTILINE)
    assert result.exit_code == 0
    assert set(flags.split()) <= {flag for pair in listed for flag in pair}


def test_a_name_keeps_its_arguments():
    for name, released in RELEASED["names"].items():
        thing = pkgutil.resolve_name(name)
        module, _, inner = name.partition(":")
        assert inner.split(".")[0] in pkgutil.resolve_name(module).__all__
        if not (arguments := released.split()):
            continue
        now = {k: v for k, v in inspect.signature(thing).parameters.items() if k != "self"}
        in_order = [k for k, v in now.items() if v.kind == v.POSITIONAL_OR_KEYWORD]
        assert set(arguments) <= now.keys(), name
        assert all(a == b for a, b in zip(arguments, in_order, strict=False) if a in in_order), name
        assert all(
            now[new].default is not inspect.Parameter.empty for new in now.keys() - arguments
        )
