"""The pictures that the page shows before anything is made, each with its request."""

from puzzlegen.kinds import JOBS

PICTURES = {
    "example": {"form": {"job": next(iter(JOBS))}, "is_whole_page": True},
    **{job: {"form": {"job": job}} for job in JOBS},
}
