"""From a manifest to a print-ready book."""

from puzzlegen.publishing.book.project import BookProject

__all__ = ["BookProject"]
