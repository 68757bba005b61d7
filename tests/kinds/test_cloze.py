import puzzlegen
from tests.samples import EXAMPLES, drawn_pages

PASSAGE = EXAMPLES / "passage.txt"


def gaps(made):
    return [gap.written for gap in made.puzzles[0].words]


def test_marked_words_are_the_gaps_and_easy_has_a_bank():
    lines = ["The [heart] pumps [blood], and the heart never rests."]
    made = puzzlegen.make("cloze", lines, difficulty="easy")
    sheet = made.to_bytes("txt", no_key=True).decode()
    assert gaps(made) == ["heart", "blood"] and "Word bank: blood, heart" in sheet
    assert "bank" not in puzzlegen.make("cloze", lines).to_bytes("txt").decode()


def test_a_list_gaps_its_words_wherever_they_stand(run, tmp_path):
    (tmp_path / "words.txt").write_text("droplets\nglacier\n")
    done = run("cloze", PASSAGE, "--words", "words.txt", "--no-key", "--difficulty", "hard")
    assert "droplets" not in done.stdout and "(2)_" in done.stdout and "glacier" in done.stderr


def test_key_words_are_rare_and_named_and_can_be_had_as_a_list(run):
    made = puzzlegen.make("cloze", PASSAGE)
    assert {"evaporation", "condensation", "reservoir"} <= set(gaps(made))
    assert not {"water", "the", "droplets"} & set(gaps(made))
    listed = run("words", PASSAGE, "--key-words").stdout
    assert all(word in made.notices[0] and word in listed for word in gaps(made))
    assert "This change is known as evaporation." in listed


def test_gaps_are_of_one_width():
    [page] = drawn_pages(puzzlegen.make("cloze", PASSAGE).to_bytes(no_key=True))
    lines = [x["width"] for x in page.lines if x["top"] > 120]
    assert len(lines) > 5 and max(lines) - min(lines) < 0.1


def test_gaps_that_could_change_places_are_told_apart_by_their_letters():
    lines = ["It [falls] as [rain], [snow] or [sleet]."]
    sheet = puzzlegen.make("cloze", lines, difficulty="easy").to_bytes("txt", no_key=True).decode()
    assert all(gap in sheet for gap in ("(1)_", "(2)r_", "(3)sn_", "(4)sl_"))


def test_a_passages_title_is_a_heading():
    lines = ["Rain", "It [falls] from the clouds."]
    [page] = drawn_pages(puzzlegen.make("cloze", lines).to_bytes(no_key=True))
    assert "Bold" in next(x for x in page.chars if x["text"] == "R" and x["top"] > 110)["fontname"]
