import base64
import io
import json
import re
import zipfile

import pytest
from PIL import Image

import puzzlegen
from puzzlegen.kinds import JOBS
from puzzlegen.printing.pictures import to_pngs
from puzzlegen.web.catalogue import catalogue
from puzzlegen.web.limits import MOST_ENTRIES, UPLOAD_LIMIT
from puzzlegen.web.tasks import sheets
from puzzlegen.web.tasks.files import file_stem
from tests.samples import ANIMALS_FILE, ROOT, common_words, page_texts
from tests.web.asking import CLUES, NEEDS, TYPED, ask, download, entries, form, refusal, upload

OFFERED = {job["name"]: job for job in catalogue()["jobs"]}
WITH_LISTS = [name for name, job in OFFERED.items() if job["needsList"]]
PUPILS = [("Pupil One", "easy"), ("Pupil Two", "hard"), ("Pupil Three", None)]


def read(text, **options):
    reply = ask("words", form(**options), file=upload("the list", text))
    return reply | ask("check", form(**options) | {"entries": reply["entries"]})


def pairs(reply):
    return [(entry["text"], entry["clue"]) for entry in reply["entries"]]


def test_every_job_is_offered_and_no_control_names_a_flag():
    assert list(OFFERED) == list(JOBS)
    assert not re.search("--[a-z]|PUZZLEGEN_", json.dumps(OFFERED))


def test_the_page_names_no_kind():
    web = ROOT / "puzzlegen" / "web"
    for path in [*web.rglob("*.js"), *web.rglob("*.html"), *web.rglob("*.py")]:
        assert not set(re.findall(r'"(\w+)"', path.read_text("utf-8"))) & set(JOBS), path


@pytest.mark.parametrize("job", JOBS)
def test_each_job_has_a_picture(job):
    picture = Image.open(io.BytesIO(base64.b64decode(ask("sample", {"job": job})["picture"])))
    assert picture.size == (240, 180) and picture.getextrema()[0] < 128


@pytest.mark.parametrize("example", catalogue()["examples"], ids=lambda each: each["label"])
def test_the_examples_are_read_without_a_word_of_complaint(example):
    reply = read(example["text"], lang=example.get("lang"))
    assert len(reply["entries"]) == 12 and not reply["notices"]
    assert not any(entry["problem"] for entry in reply["checks"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat dog bird", [("cat", ""), ("dog", ""), ("bird", "")]),
        ("ice cream\njelly", [("ice cream", ""), ("jelly", "")]),
        ("cat\tIt purrs\ndog\tIt barks", [("cat", "It purrs"), ("dog", "It barks")]),
        (TYPED, list(CLUES.items())),
    ],
)
def test_typed_text_is_read_as_she_means_it(text, expected):
    assert pairs(read(text)) == expected


def test_a_problem_offers_its_cure_and_names_no_flag():
    problem = read("żółw\nkot")["checks"][0]["problem"]
    assert problem["fixes"] == [{"name": "lang", "value": "pl", "label": "Language: Polish"}]
    assert "--" not in problem["text"]
    assert not read("żółw\nkot", lang="pl")["checks"][0]["problem"]


def test_a_wrong_option_stops_the_preview_but_not_the_reading():
    assert "“Grid size”" in refusal("preview", form(size="1"))
    assert pairs(read("cat\ndog", size="1")) == [("cat", ""), ("dog", "")]


def test_a_long_list_is_cut_with_a_notice():
    reply = ask("words", form(), file=upload("a", "\n".join(common_words(MOST_ENTRIES + 5, 4, 7))))
    assert len(reply["entries"]) == MOST_ENTRIES and "first 1,000" in reply["notices"][-1]["text"]


@pytest.mark.parametrize("job", ["crossword", "wordsearch"])
def test_every_word_is_placed_even_beyond_twenty(job):
    words = dict.fromkeys([*common_words(24, 4, 7), "RESPONSIBILITIES"], "")
    (puzzle,) = json.loads(ask("preview", form(job, words))["saved"])["puzzles"]
    assert len(puzzle.get("entries") or puzzle["words"]) == 25


def test_the_preview_names_words_that_are_left_out():
    (notice,) = ask("preview", form(clues=CLUES | {"R2D2": ""}))["made"]
    assert 'Left out "R2D2"' in notice["text"]


def test_the_preview_is_the_page_that_prints():
    asked = form("pack", pupils=PUPILS[:1], copies=2, activities=["wordsearch", "scramble"])
    preview = ask("preview", asked, pupil=1, page=-1)
    _, pdf = download(asked, preview["saved"])
    assert (preview["pupils"], preview["page"], preview["pages"]) == (["Pupil One", "Copy 2"], 1, 2)
    assert base64.b64decode(preview["picture"]) == to_pngs(pdf, 20, [3])[0]


def test_a_name_that_cannot_be_printed_is_found_before_its_page_is_shown():
    (notice,) = ask("preview", form(pupils=[("Pupil One", None), ("字", None)]))["notices"]
    assert "字" in notice["text"]


@pytest.mark.parametrize("job", WITH_LISTS)
@pytest.mark.parametrize("is_opened", [False, True])
def test_a_new_clue_changes_nothing_else(job, is_opened):
    saved = ask("preview", form(job))["saved"]
    edited = form(job, CLUES | {"comet": "A snowball"}, seed=2)  # a new search would show
    reply = ask("preview", edited, saved=saved, earlier=entries(), is_opened=is_opened)
    assert reply.get("saved", saved) == saved.replace("A ball of ice", "A snowball")


@pytest.mark.parametrize(("is_opened", "seed"), [(False, 1), (True, 2)])
def test_a_first_clue_keeps_the_grid(is_opened, seed):
    def grid(saved):
        return {
            x["answer"]: (x["row"], x["column"]) for x in json.loads(saved)["puzzles"][0]["entries"]
        }

    bare = dict.fromkeys(CLUES, "")
    saved = ask("preview", form(clues=bare))["saved"]
    edited = form(clues=bare | {"comet": "A snowball"}, seed=seed)
    after = ask("preview", edited, saved=saved, earlier=entries(bare), is_opened=is_opened)["saved"]
    assert grid(after) == grid(saved) and "A snowball" in after


@pytest.mark.parametrize("job", WITH_LISTS)
def test_a_clue_that_is_an_anagram_of_its_answer_can_be_edited(job):
    clues = CLUES | {"listen": "SILENT"}
    saved = ask("preview", form(job, clues))["saved"]
    edited = form(job, clues | {"listen": "Use your ears"})
    after = ask("preview", edited, saved=saved, earlier=entries(clues))["saved"]
    assert "Use your ears" in after and '"clue": "SILENT"' not in after


def test_a_title_can_be_taken_away_again():
    saved = ask("preview", form(title="Space"))["saved"]
    assert "Space" not in page_texts(download(form(), saved)[1])[0]


def test_each_pupil_gets_their_level_and_spares_get_the_usual():
    saved = ask("preview", form("wordsearch", pupils=PUPILS, copies=4))["saved"]
    puzzles = json.loads(saved)["puzzles"]
    assert [len(puzzle["directions"]) for puzzle in puzzles] == [2, 8, 4, 4]
    assert [puzzle.get("name") for puzzle in puzzles] == [*dict(PUPILS), None]


def test_a_roster_gives_names_and_levels_only():
    roster = "Name,Email,Level\nPupil One,one@example.org,support\nPupil Two,two@example.org,Red\n"
    reply = ask("names", form(), file=upload("class.csv", roster))
    assert [tuple(x.values()) for x in reply["pupils"]] == [
        ("Pupil One", "support"),
        ("Pupil Two", "Red"),
    ]
    assert reply["groups"] == {"support": "easy"} and not reply["notices"]


def test_a_remark_typed_beside_a_name_is_not_printed():
    preview = ask("preview", form(pupils=[("Ann Roe (EAL)", None)]))
    assert preview["pupils"] == ["Ann Roe"] and "EAL" not in preview["saved"]


@pytest.mark.parametrize(
    ("task", "asked", "rest"),
    [
        ("preview", form(max_words=2.5), {}),
        ("preview", form(title="字"), {}),
        ("open", form(), {"file": upload("week.json", "{week}")}),
    ],
)
def test_errors_speak_to_a_teacher(task, asked, rest):
    assert not re.search(r"integer|U\+|Expecting|JSON|--", refusal(task, asked, **rest))


@pytest.mark.parametrize(("part", "pages"), [(None, 2), ("sheets", 1), ("keys", 1)])
def test_the_key_comes_with_the_sheet_or_alone(part, pages):
    name, pdf = download(form(title="Space"), part=part)
    texts = page_texts(pdf)
    assert len(texts) == pages and ("Solution" in texts[-1]) == (part != "sheets")
    assert (
        name
        == {None: "Space - with answers.pdf", "sheets": "Space.pdf", "keys": "Space - key.pdf"}[
            part
        ]
    )


def test_every_format_that_is_offered_downloads():
    preview = ask("preview", form())
    suffixes = [each["suffix"] for each in preview["formats"]]
    assert {".png", ".svg", ".txt", ".ipuz", ".puz"} <= set(suffixes)
    for suffix in suffixes:
        name, data = download(form(dpi=20), preview["saved"], suffix=suffix)
        assert data and name.endswith((suffix, ".zip"))
    assert ".puz" not in str(ask("preview", form(copies=2))["formats"])


def test_several_files_come_as_a_zip():
    name, data = download(form(copies=2, title="../Space"), suffix=".svg", part="sheets")
    assert name == "Space.zip"
    assert zipfile.ZipFile(io.BytesIO(data)).namelist() == ["Space-1.svg", "Space-2.svg"]


@pytest.mark.parametrize(
    ("title", "stem"),
    [('a"\r\nb: <c>/..\\d.exe', "a b c d exe"), ("Élève \u202e12", "Élève 12"), ("???", "Puzzle")],
)
def test_a_title_is_only_text_in_a_file_name(title, stem):
    assert file_stem(title) == stem


def test_a_name_in_a_zip_fits_every_disk():
    stem = file_stem("語" * 100)
    assert stem == "語" * 20 and len(f"{stem} - with answers-{stem}.html".encode()) < 255


@pytest.mark.parametrize("job", ["wordsearch", "pack", "wordle"])
def test_a_saved_file_comes_back_exactly_and_renders_too(job, tmp_path):
    asked = form(job, pupils=PUPILS[:2], title="Space", large_print=True, paper="letter")
    saved = ask("preview", asked)["saved"]
    _, file = download(asked, saved, suffix=".json")
    opened = ask("open", form(), file=upload("space.json", file))
    assert opened["form"] == asked and not opened["notices"]
    _, pdf = download(asked, saved)
    assert download(opened["form"], opened["saved"])[1] == pdf
    (tmp_path / "space.json").write_bytes(file)
    assert puzzlegen.load(tmp_path / "space.json").to_bytes(large_print=True, paper="letter") == pdf


@pytest.mark.parametrize("job", WITH_LISTS)
def test_a_file_from_the_command_line_opens_with_its_list(job):
    made = puzzlegen.make(
        job, CLUES, seed=3, title="Space", names=["Pupil One"], **NEEDS.get(job, {})
    )
    opened = ask("open", form(), file=upload("space.json", made.to_bytes("json")))
    listed = {re.sub(r"[\[\]]", "", text.lower()): clue for text, clue in pairs(opened["form"])}
    assert listed.keys() == {word.lower() for word in CLUES}
    assert listed["comet"] == CLUES["comet"] or CLUES["comet"] not in opened["saved"]
    assert [pupil["name"] for pupil in opened["form"]["pupils"]] == ["Pupil One"]
    assert download(opened["form"], opened["saved"])[1] == made.to_bytes(paper="a4")
    assert ask("preview", opened["form"])["pages"]


def test_an_opened_file_is_spelt_as_it_was_made():
    clues = {"das Mädchen": "girl", "der Bär": "bear", "die Nacht": "night"}
    made = puzzlegen.make("crossword", clues, lang="de", drop_articles=True, keep_accents=True)
    opened = ask("open", form(), file=upload("de.json", made.to_bytes("json")))
    asked = opened["form"] | {"entries": entries(clues | {"das Mädchen": "lass"})}
    reply = ask("preview", asked, saved=opened["saved"], earlier=entries(clues), is_opened=True)
    assert reply["saved"] == opened["saved"].replace("girl", "lass")
    assert '"MÄDCHEN"' in ask("preview", asked)["saved"]


@pytest.mark.parametrize("path", sorted((ROOT / "tests/formats/fixtures").glob("format-1-*.json")))
def test_a_file_from_the_first_release_opens(path):
    opened = ask("open", form(), file=upload(path.name, path.read_bytes()))
    assert download(opened["form"], opened["saved"])[1] == puzzlegen.load(path).to_bytes(paper="a4")
    assert ask("preview", opened["form"])["pages"]


@pytest.mark.parametrize("name", ["dictionary", "font", "shape", "names"])
def test_no_option_can_name_a_file_on_the_server(name):
    text = refusal("preview", form("wordsearch", **{name: str(ANIMALS_FILE)}))
    assert "a file that you upload" in text or "nknown key" in text


def test_a_font_comes_as_an_upload():
    font = next((ROOT / "puzzlegen/printing/fonts").glob("*Bold.ttf"))
    asked = form(font=upload(font.name, font.read_bytes()))
    assert download(asked)[1] != download(form())[1]


def test_sizes_past_the_limits_are_refused():
    assert "15 MB" in refusal("open", form(), file=upload("big.json", bytes(UPLOAD_LIMIT + 1)))
    assert "500" in refusal("preview", form(copies=501))
    assert "not a file that Save made" in refusal("open", form(), file=upload("list.json", "[]"))


def test_a_fault_of_ours_logs_no_word(monkeypatch, capsys):
    def fail(saved):
        raise ValueError(saved)

    monkeypatch.setattr(sheets, "restored", fail)
    assert "went wrong" in refusal("preview", form())
    log = capsys.readouterr().err
    assert "ValueError" in log and "comet" not in log.lower()


def test_a_pack_leaves_out_what_the_list_cannot_serve_and_says_why():
    few = {"cat": "It purrs", "goat": "It bleats"}
    preview = ask("preview", form("pack", few, activities=["bingo", "scramble"]))
    assert preview["kinds"] == ["scramble"]
    assert any(x["text"].startswith("Bingo") and "leaves it" in x["text"] for x in preview["made"])
    assert "ingo" in refusal("preview", form("pack", few, activities=["bingo"]))


def test_a_text_is_read_whole_and_an_empty_one_is_refused():
    text = "Plants need light, water and air.\nThey make their own food."
    assert ask("passage", form(), file=upload("a.txt", text.encode("utf-16")))["passage"] == text
    assert "no text" in refusal("passage", form(), file=upload("a.txt", " "))
