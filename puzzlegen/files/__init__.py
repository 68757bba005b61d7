"""Reading files as people save them, and writing files whole or not at all."""

from pathlib import Path

from puzzlegen.files.reading import (
    CODE_PAGES,
    MEGABYTE,
    WORD_FILE_LIMIT,
    decode_text,
    encoding_of,
    open_input,
    read_bytes,
    read_text,
    within_limit,
)
from puzzlegen.files.writing import check_outputs, whole_file, write_files

__all__ = [
    "CODE_PAGES",
    "MEGABYTE",
    "STANDARD_STREAM",
    "WORD_FILE_LIMIT",
    "check_outputs",
    "decode_text",
    "encoding_of",
    "open_input",
    "read_bytes",
    "read_text",
    "whole_file",
    "within_limit",
    "write_files",
]

STANDARD_STREAM = Path("-")
