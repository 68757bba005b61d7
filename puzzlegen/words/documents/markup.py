"""What web pages and Markdown leave in a cell, for word lists and class lists alike."""

import html
import re

_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?: [^<>]*)?/?>", re.IGNORECASE)
_LONE_MARKUP = re.compile(r"<(?:br|hr) ?/?>|<img [^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_BLOCK_TAGS = ("div", "p", "li", "ul", "ol", "td")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^() ]*[#/.][^() ]*\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|`|_)([^\W_][^*`_]*)(?<! )\1(?![*_])")
_MAY_BE_MARKUP = re.compile(r"[<&*`\[_]")
_ENTITY = re.compile(r"&#?\w{2,8};")


def without_markup(text: str) -> str:
    """HTML and Markdown as plain text. A lone <b>, x<y, 2*3*4 and AT&T are no markup."""
    if not _MAY_BE_MARKUP.search(text):
        return text
    tags = {(closing, name.lower()) for closing, name in _TAG.findall(text)}

    def plain_text(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        return " " * (name in _BLOCK_TAGS) if {("", name), ("/", name)} <= tags else tag[0]

    text = _TAG.sub(plain_text, _LONE_MARKUP.sub(" ", text))
    text = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
