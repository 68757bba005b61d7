"""The XML inside a document, with its names freed of their namespaces."""

import zipfile
from xml.etree.ElementTree import Element, fromstring

from puzzlegen.errors import PuzzlegenError


def part(archive: zipfile.ZipFile, name: str) -> Element:
    """A part that is absent is empty."""
    if name not in archive.namelist():
        return Element("absent")
    data = archive.read(name)
    if b"<!ENTITY" in data.replace(b"\0", b""):  # they can grow without end
        raise PuzzlegenError("defines XML entities. Open it and save it again.")
    root = fromstring(data)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        node.attrib = {key.rpartition("}")[2]: value for key, value in node.items()}
    return root
