"""The shape that every plain-text sheet shares."""

from puzzlegen.text import printable


def underlined(title: str) -> list[str]:
    shown = printable(title)
    return [shown, "-" * len(shown)]


def paragraphs(*blocks: list[str]) -> str:
    """The blocks that have any lines, with an empty line between them."""
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)
