import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.options.shared import ClassOptions, PuzzleOptions
from puzzlegen.publishing.roster import named_pupils, roster
from puzzlegen.source import Source


def test_copies_beyond_the_names_are_spares_and_fewer_are_refused():
    def names(copies):
        audience = ClassOptions(copies=copies, names=Source("names.txt", b"Pupil A\nPupil B\n"))
        return [pupil.name for pupil in roster(audience, PuzzleOptions(), print)]

    assert names(3) == ["Pupil A", "Pupil B", ""]
    with pytest.raises(PuzzlegenError, match="2 names, but --copies is 1"):
        names(1)


@pytest.mark.parametrize(
    ("names", "message"),
    [([3], "not a name"), (["A"] * 501, "over 500 names"), (["A" * 101], "over 100")],
)
def test_bad_lists_of_names(names, message):
    with pytest.raises(PuzzlegenError, match=message):
        named_pupils(names, None)
