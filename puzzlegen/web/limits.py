"""The stated limits of the web server."""

from dataclasses import dataclass

from puzzlegen.files import MEGABYTE

UPLOAD_LIMIT = 15 * MEGABYTE
REQUEST_LIMIT = 32 * MEGABYTE
DOWNLOAD_LIMIT = 60 * MEGABYTE
MOST_ENTRIES = 1_000
LONGEST_PASSAGE = 200_000  # characters
MOST_PICTURES = 100  # in one download


@dataclass(frozen=True, kw_only=True)
class Capacity:
    """How the server shares itself out. A job is long once it has run for `quick_seconds`."""

    quick_jobs: int = 3
    long_jobs: int = 2
    waiting_jobs: int = 50
    waiting_long_jobs: int = 6
    held_bytes: int = 4 * REQUEST_LIMIT
    upload_seconds: float = 60
    quick_seconds: float = 3
    job_seconds: float = 300
