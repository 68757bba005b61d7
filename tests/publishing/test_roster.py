import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.document import Pupil
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.levels import known_levels
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.publishing.pack import PackOptions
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


def test_name_columns_are_asked_for_and_taken(run, tmp_path):
    (tmp_path / "class.csv").write_text("Zzz,Notes,Yyy\nOne,shy,Pupil\nTwo,,Pupil\n")
    command = "match", "sheet", "out.json", "--pattern", "awl", "--names", "class.csv"
    assert "--name-column" in run(*command).stderr
    run(*command, "--name-column", "Yyy", "--name-column", "1")
    saved = (tmp_path / "out.json").read_text()
    assert '"Pupil One"' in saved and '"Pupil Two"' in saved and "shy" not in saved


def test_one_name_column_needs_no_list(tmp_path):
    (path := tmp_path / "class.csv").write_text("Pupil One,Shy\nPupil Two,Loud\n")
    made = puzzlegen.make("match", pattern="awl", names=path, name_column=1)
    assert made.notices[0].endswith("2 names: Pupil One, Pupil Two.")
    with pytest.raises(PuzzlegenError, match="needs names"):
        puzzlegen.make("match", pattern="awl", name_column=1)


@pytest.mark.parametrize(("groups", "group"), [("", "2"), ("2=easy", "2"), ("red=easy", "Red")])
def test_of_a_level_and_a_group_the_one_that_is_given_a_level_counts(groups, group):
    names = Source("class.csv", b"Name,Group,Level\nPupil One,Red,2\n")
    assert roster(ClassOptions(names=names, groups=groups), PackOptions(), print)[0].group == group


def test_a_typed_name_meets_the_rule_of_a_file():
    said = []
    pupils = named_pupils(["Ann Roe (EAL)", ("maria de la cruz", float("nan"))], None, said.append)
    assert pupils == [Pupil("Ann Roe"), Pupil("maria de la cruz")]
    assert '"(EAL)"' in said[0]
    with pytest.raises(PuzzlegenError, match="more than a name"):
        named_pupils(["Ann Roe needs glasses"], None)


def test_groups_that_are_no_levels_are_all_offered_for_mapping():
    def levels(*groups):
        return known_levels([Pupil("Ann", group) for group in groups])

    assert levels("easy.", "2") == {"easy.": "easy", "2": "medium"}
    assert levels(*"12345") == dict.fromkeys("12345")
