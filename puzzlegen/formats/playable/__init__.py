"""Views as homework to play in a browser, from a file or a link, and the results that return."""

from typing import Any

Json = dict[str, Any]
