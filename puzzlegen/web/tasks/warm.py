"""Importing this loads what a first preview needs. Workers are forked with it done."""

import gc
import json
from importlib import import_module
from pkgutil import walk_packages

from puzzlegen.kinds import KINDS
from puzzlegen.web.tasks.performing import perform

__all__ = ["perform"]

for _listed in KINDS.values():
    _package = import_module(f"puzzlegen.{_listed.package}")
    for _module in walk_packages(_package.__path__, f"{_package.__name__}."):
        import_module(_module.name)
_form = {"job": next(iter(KINDS)), "entries": [{"text": "warm"}, {"text": "up"}]}
perform("preview", json.dumps({"form": _form, "dpi": 20}).encode())
gc.freeze()  # or a collection in a worker would copy all that it shares with the others
