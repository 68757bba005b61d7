"""Work is never lost: an edit changes only what it touches, and can be undone."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import puzzlegen
from tests.samples import page_texts
from tests.web.driving import (
    button,
    choose,
    download,
    drop,
    grid,
    levels,
    pick,
    ready,
    reload,
    saved,
    stored,
    type_at_the_end,
    with_names,
    with_words,
    words,
)

FIXTURES = Path(__file__).with_name("fixtures")
PETS = {"cat": "It purrs", "goat": "It bleats", "toad": "It croaks"}
TYPED = "\n".join(f"{word}: {clue}" for word, clue in PETS.items())
GROUPS = b"Name,Group\nSam,Red\nSam,Blue\nAnn Roe,Red\n"


@pytest.fixture
def page(visit):
    page = visit()
    pick(page, "scramble")  # the quickest to make
    return with_words(page, TYPED)


def scan_in_a_word_file():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        schema = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        body = "<w:body><w:p><w:r><w:drawing/></w:r></w:p></w:body>"
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{schema}">{body}</w:document>')
    return file.getvalue()


def test_an_older_tab_overwrites_nothing(page, visit):
    older = visit(beside=page)
    ready(older)
    type_at_the_end(page, "#word-box", "\nstoat")
    page.get_by_label("Title", exact=True).fill("Pets")
    with_names(page, "Ann Roe")
    older.get_by_label("Answer key").check()
    older.get_by_label("Large print").check()
    older.keyboard.press("Control+z")
    assert words(older) == PETS | {"stoat": ""}
    reload(page)
    assert words(page) == PETS | {"stoat": ""} and levels(page) == [("Ann Roe", None)]
    expect(page.get_by_label("Title", exact=True)).to_have_value("Pets")


def test_words_typed_while_the_server_is_down_are_kept(page):
    page.get_by_label("Title", exact=True).focus()
    page.route("**/api/*", lambda route: route.abort())
    type_at_the_end(page, "#word-box", "\nstoat\ntoast, coat, boat")
    expect(page.locator("#trouble")).to_be_visible()
    page.unroute("**/api/*")
    page.get_by_label("Clue 1").fill("It meows")
    assert words(page) == PETS | {
        "cat": "It meows",
        "stoat": "",
        "toast": "",
        "coat": "",
        "boat": "",
    }


def test_a_file_that_gives_no_words_leaves_the_list_and_no_lasting_error(page):
    files = {
        "empty.txt": b"",
        "scan.docx": scan_in_a_word_file(),
        "photo.jpg": b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(range(256)),
        "large.txt": b"word\n" * 1_200_000,
    }
    for name, data in files.items():
        drop(page, name, data)
        expect(page.locator("#word-messages .error")).to_contain_text(name, ignore_case=True)
        assert words(page) == PETS
    reload(page)
    page.get_by_label("Word 2", exact=True).fill("cat")
    page.get_by_label("Clue 2").fill("It purrs")
    expect(page.locator("#word-count")).to_contain_text("1 left out")
    expect(page.locator("#word-messages")).to_be_empty()


def test_typing_in_the_box_leaves_swapped_rows_and_edited_clues_alone(page):
    with_words(page, "school: Schule\nfriend: Freund\nhouse: Haus")
    button(page, "Swap columns").click()
    type_at_the_end(page, "#word-box", "\nHund: dog")
    german = {"Schule": "school", "Freund": "friend", "Haus": "house", "Hund": "dog"}
    assert words(page) == german
    page.get_by_label("Clue 2").fill("pal, mate, buddy")
    type_at_the_end(page, "#word-box", "s, hounds\nonce in a blue moon")
    changed = {"Freund": "pal, mate, buddy", "Hund": "dogs, hounds", "once in a blue moon": ""}
    assert words(page) == german | changed


def test_a_level_outlives_a_corrected_name_and_an_updated_class_list(page):
    with_names(page, "Ann Roe\nJon Poe")
    page.get_by_label("Level 2").select_option("Easy")
    with_names(page, "Ann Roe\nJohn Poe")
    assert levels(page) == [("Ann Roe", None), ("John Poe", "easy")]
    choose(page, "Choose a class list", "class.txt", b"Cy Doe\nJohn Poe\n")
    expect(page.get_by_label("Name 1")).to_have_value("Cy Doe")
    assert levels(page) == [("Cy Doe", None), ("John Poe", "easy")]
    button(page, "Undo").click()
    assert levels(page) == [("Ann Roe", None), ("John Poe", "easy")]


def test_what_is_printed_stays_true_until_shuffle(page):
    def sheets():
        return {x["name"]: (x["code"], x["words"]) for x in saved(page)["puzzles"]}

    with_names(page, "Bo Lee\nCy Doe")
    (_, one), (_, other) = sheets().values()
    assert one == other  # a level shares its puzzles
    page.select_option("#option-vary", "pupil")
    printed = sheets()
    with_names(page, "Ann Roe\nBo Lee\nCy Doe")
    page.get_by_label("Level 1").select_option("Easy")
    assert printed.items() <= (now := sheets()).items() and len(now) == 3
    button(page, "Shuffle").click()
    assert sheets() != now
    button(page, "Undo").click()
    assert sheets() == now
    page.get_by_label("Whose sheet").select_option("Cy Doe")
    ready(page)
    name, pdf = download(page, "Print this pupil")
    assert "Cy Doe" in name and "Cy Doe" in page_texts(pdf)[0]
    assert "Bo Lee" not in "".join(page_texts(pdf))


def test_a_group_s_level_is_only_for_its_own_pupils_who_have_none(page):
    page.get_by_text("Names and levels").click()
    choose(page, "Choose a class list", "class.csv", GROUPS)
    page.get_by_label("Level 3").select_option("Hard")
    page.get_by_label("Level for “Red”").select_option("Easy")
    reload(page)
    page.get_by_label("Level for “Blue”").select_option("Medium")
    ready(page)
    assert levels(page) == [("Sam", "easy"), ("Sam", "medium"), ("Ann Roe", "hard")]


@pytest.mark.parametrize("line", ["Bo Lee needs glasses", "Bo Lee\tasthma\t12\tsits at the front"])
def test_no_download_lacks_a_pupil_in_silence(page, line):
    with_names(page, "Ann Roe")
    page.get_by_label("Level 1").focus()
    type_at_the_end(page, "#name-box", "\n")
    page.keyboard.insert_text(f"{line}\nCy Doe")
    page.wait_for_selector("#stage:not([data-state=busy])")
    if button(page, "Download PDF").is_enabled():
        assert [name for name, _ in levels(page)] == ["Ann Roe", "Bo Lee", "Cy Doe"]
    else:
        expect(page.locator("#trouble")).to_contain_text("Bo Lee" if "\t" not in line else "Class")
        page.get_by_label("Name 2").fill("Bo Lee")
        ready(page)
        assert [name for name, _ in levels(page)] == ["Ann Roe", "Bo Lee", "Cy Doe"]


def test_undo_takes_back_one_step_at_a_time_and_redo_repeats_it(page):
    before = saved(page)["puzzles"]
    button(page, "Shuffle").click()
    button(page, "Delete goat").click()
    page.get_by_label("Clue 1").press_sequentially("Hush. ")
    clue = words(page)["cat"]
    page.keyboard.press("Control+z")
    assert words(page) == {"cat": PETS["cat"], "toad": PETS["toad"]}
    button(page, "Undo").click()
    button(page, "Undo").click()
    assert words(page) == PETS and saved(page)["puzzles"] == before
    for _ in range(3):
        button(page, "Redo").click()
    assert words(page) == {"cat": clue, "toad": PETS["toad"]} and "Hush. " in clue


def test_save_keeps_the_list_beside_an_activity_that_has_no_use_for_it(page, visit):
    pick(page, "match")
    other = visit()
    choose(other, "Open", *download(page, "Save"))
    assert words(other) == PETS


def test_an_example_s_title_and_language_go_with_its_words(visit):
    page = visit()
    button(page, "French vocabulary").click()
    with_words(page, TYPED)
    sheet, _ = page_texts(download(page)[1])
    assert "Across" in sheet and "déjeuner" not in sheet


def test_lists_are_kept_by_name_with_their_sheets_and_backed_up(page, visit):
    pick(page, "crossword")
    pets = grid(with_names(page, "Ann Roe"))
    button(page, "My lists").click()
    page.get_by_label("Name of cat, goat, toad").fill("Pets")
    button(page, "New list").click()
    with_words(page, "rain\nsnow")
    button(page, "My lists").click()
    button(page, "Copy Pets").click()
    button(page, "Delete Pets").click()
    backup = download(page, "Back up everything")

    other = with_words(visit(), "mine\nown")
    choose(other, "Open", *backup)
    expect(other.locator("#list-shelf li")).to_have_count(3)
    button(other, "Open Ann Roe").click()
    button(other, "My lists").click()
    button(other, "Open Pets (copy)").click()
    assert words(other) == PETS and grid(other) == pets


@pytest.mark.parametrize(
    ("answer", "is_kept"), [(None, False), ("No", False), ("Yes, keep them", True)]
)
def test_names_stay_on_the_computer_only_if_she_agrees(page, visit, answer, is_kept):
    with_names(page, "Ann Roe")
    if answer:
        button(page, answer).click()
    reload(page)
    assert levels(page) == [("Ann Roe", None)]
    assert page.locator("#consent").is_visible() == (not answer)
    assert ("Ann Roe" in stored(page)) == is_kept
    later = visit(beside=page)
    assert words(later) == PETS and later.input_value("#name-box") == "Ann Roe" * is_kept


def as_puzzles(content, tmp_path):
    (path := tmp_path / "saved.json").write_text(content, "utf-8")
    return json.loads(puzzlegen.load(path).to_bytes("json"))["puzzles"]


@pytest.mark.parametrize("name", ["pack", "file"])
@pytest.mark.parametrize("way", ["storage", "save"])
def test_what_the_first_release_kept_opens_whole(visit, tmp_path, name, way):
    work = json.loads((FIXTURES / f"d028df9-storage-{name}.json").read_text("utf-8"))
    page = visit()
    if way == "save":
        choose(page, "Open", "old.json", (FIXTURES / f"d028df9-save-{name}.json").read_bytes())
    else:
        page.evaluate(
            """(work) => new Promise((done) => {
              indexedDB.open("puzzlegen").onsuccess = ({ target }) => {
                const store = target.result.transaction("work", "readwrite").objectStore("work");
                store.clear();
                store.put(work, "work").onsuccess = done;
              };
            })""",
            work,
        )
        reload(page)
        page = visit(beside=page)
    assert words(page) == {entry["text"]: entry["clue"] for entry in work["entries"]}
    now = saved(page)
    assert now["puzzles"] == as_puzzles(work["made"]["saved"], tmp_path)
    assert now["web"]["options"] == work["shared"]
    assert all(now["web"][key] == work[key] for key in ("job", "pupils", "copies"))
    if (name, way) == ("pack", "storage"):
        pick(page, "wordsearch")
        expect(page.locator("#option-difficulty")).to_have_value("hard")
        button(page, "No").click()
        assert "Pupil One" not in stored(page)
