"""The looks. Each sets the type, the headings, the frames and the cover together."""

from dataclasses import dataclass
from typing import Literal

LookName = Literal["plain", "classic", "playful"]
Family = tuple[str, str]  # the files of a regular and a bold face, in fonts/

DEJAVU: Family = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"


@dataclass(frozen=True, kw_only=True)
class Look:
    family: Family = DEJAVU
    word_font: str = "Verdana"  # a Word file can only name one that its reader is likely to have
    text_scale: float = 1
    heading_scale: float = 1
    letter_scale: float = 1  # in a grid
    heading: Literal["bare", "ruled", "banner"] = "bare"
    # A frame's grey, and its line and its corners as multiples of the plain ones.
    frame_shade: float = 0.5
    frame_weight: float = 1
    frame_corner: float = 1
    has_double_frames: bool = False
    pictures: str = ""  # for a heading that has none of its own
    instructs_on_each_page: bool = False  # of a book
    cover: Literal["bare", "bordered", "scattered"] = "bare"
    cover_color: str = "#17507a"


LOOKS: dict[LookName, Look] = {
    "plain": Look(),
    "classic": Look(
        family=("CharisSIL-Regular.ttf", "CharisSIL-Bold.ttf"),
        word_font="Georgia",
        text_scale=1.1,
        heading_scale=1.2,
        letter_scale=1.08,
        heading="ruled",
        frame_shade=0,
        frame_corner=0,
        has_double_frames=True,
        cover="bordered",
        cover_color="#16413a",
    ),
    "playful": Look(
        family=("Quicksand-Medium.ttf", "Quicksand-Bold.ttf"),
        word_font="Comic Sans MS",
        text_scale=1.25,
        heading_scale=1.3,
        letter_scale=1.08,
        heading="banner",
        frame_shade=0.25,
        frame_weight=2,
        frame_corner=1.4,
        pictures="🦉🎈🐢🚀🦋🌈🐳🌻",
        instructs_on_each_page=True,
        cover="scattered",
        cover_color="#0a72c4",
    ),
}
