"""`puzzlegen results`. tests/formats/playable/ has results that a browser wrote."""

import csv
import html
import io
import json
import quopri
import re
import textwrap
from base64 import b32encode
from email.message import EmailMessage
from functools import cache
from pathlib import Path

import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable.questions import digest
from puzzlegen.notices import unheard
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.style import Style
from puzzlegen.publishing.homework import assignments
from tests.samples import page_texts

FIXTURES = Path(__file__).parent.parent / "formats" / "playable" / "fixtures"
WORDS = {"school": "Where you learn", "it's": "It is", "its": "Belonging to it"}
CLASS = ("Ann Roe", "Ben Cho", "Zoë Li")
NOON = 1_800_014_400_000  # 2027-01-15, UTC


@cache
def made(seed=1, names=CLASS):
    return puzzlegen.make("practice", WORDS, seed=seed, names=list(names) or None)


def result(name, *answers, printout=None, sheet=None, time=NOON, revealed=()):
    document = (printout or made())._document
    given = assignments(document, PageOptions().style(document), unheard)
    tab = given[CLASS.index(name) if sheet is None else sheet].activities[0]
    played = [tab.id, [2, 0, len(revealed), 0, 0], answers, revealed]
    body = json.dumps([name, "Week 12", time, 60, [played]], ensure_ascii=False, separators=",:")
    code = b32encode((body + digest(body)).encode()).decode().rstrip("=")
    return f"Name: {name}\nScore: 3 / 3\n\n[PUZZLEGEN-1\n{textwrap.fill(code, 40)}\n0-END]\n"


def ann():
    return result("Ann Roe", "skool", "It’s", "")


def as_mail(text):
    mail = EmailMessage()
    mail.set_content(text, cte="base64")
    mail.add_alternative(as_html(text), subtype="html", cte="quoted-printable")
    return mail.as_bytes()


def as_html(text):
    return "".join(f'<div dir="ltr">&gt; {html.escape(x)}<br></div>' for x in text.split("\n"))


@pytest.mark.parametrize(
    "mangled",
    [
        lambda text: f"Dear teacher,\n{text}\nSent from my iPad",
        lambda text: textwrap.indent(textwrap.fill(text, 9), "> > "),
        lambda text: textwrap.indent(text, "AR> "),
        lambda text: text.replace("\n", " \u200b").lower(),
        lambda text: quopri.encodestring(text.replace("\n", "\u00a0").encode()),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text * 2,
        json.dumps,
        as_html,
        as_mail,
        lambda text: as_mail("No result here. " * 9) + as_mail(text),
    ],
)
def test_a_result_is_marked_again_however_it_came(mangled):
    marks = made().results(mangled(ann()))
    (work,) = marks.marked
    assert (work.name, work.score, work.sent, marks.left_out) == ("Ann Roe", 1, 1, [])
    assert work.answers == [
        ("school", "wrong", "skool"),
        ("it's", "right", "It’s"),
        ("its", "blank", ""),
    ]
    assert marks.unanswered == ["Ben Cho", "Zoë Li"]


def test_a_result_of_the_first_format_is_still_read():
    """The fixture is never written again."""
    marks = puzzlegen.load(FIXTURES / "format-1.json").results(FIXTURES / "format-1-result.txt")
    assert [work.score for work in marks.marked] == [2, 3, 3, 3, 3, 3]


def test_another_homeworks_result_and_a_damaged_one_are_named_and_left_out():
    other = result("Ben Cho", "school", "it's", "its", printout=made(2))
    zoe = result("Zoë Li", "school", "it's", "its")
    changed = zoe[:-30] + ("B" if zoe[-30] == "A" else "A") + zoe[-29:]
    marks = made().results(other + zoe[:-50] + ann(), changed, "Sorry, the dog ate it.")
    assert [work.name for work in marks.marked] == ["Ann Roe"]
    assert marks.left_out == [
        'text 1: the result of "Ben Cho" is for another homework, "Week 12".',
        'text 1: the result of "Zoë Li" is cut off or damaged.',
        'text 2: the result of "Zoë Li" is cut off or damaged.',
        "text 3 holds no result.",
    ]
    with pytest.raises(PuzzlegenError, match="another homework"):
        made().results(other)


def test_the_later_result_counts_and_the_hardest_words_keep_their_clues():
    later = result("Ann Roe", "shool", "it's", "its", time=NOON + 60_000)
    ben = result("Ben Cho", "school", "its", "its", revealed=[0])
    marks = made().results(later, ann(), ben)
    assert marks.hardest == [("school", 2, 2, ["shool"]), ("it's", 1, 2, ["its"])]
    assert [word.clue for word in marks.hardest_words] == ["Where you learn", "It is"]
    for text in marks.to_bytes("txt").decode(), *page_texts(marks.to_bytes("pdf")):
        for said in "shool", "13:01", "the later counts", "No result from: Zoë Li", "(revealed)":
            assert said in text
        assert "skool" not in text


def test_a_wrong_answer_in_boxes_or_pairs_is_put_in_words():
    def wrong(kind, answer):
        printout = puzzlegen.make(kind, {"school": "Learn", "garden": "Grow"}, seed=1)
        (tab,) = assignments(printout._document, Style(), unheard)[0].activities
        answers = [answer(question.right[0]) for question in tab.description.questions]
        (work,) = printout.results(result("Ann", *answers, printout=printout, sheet=0)).marked
        return {each.word: each.written for each in work.answers if each.verdict == "wrong"}

    assert wrong("pairs", lambda x: str(3 - int(x))) == {"school": "Grow", "garden": "Learn"}
    gapped = wrong("missing", lambda letters: "Z" * len(letters))
    assert re.fullmatch("".join(f"[{x}z]" for x in "school"), gapped["school"])
    assert "z" in gapped["school"]


def test_a_class_list_tells_who_has_not_answered_a_sheet_without_names():
    printout = made(names=())
    sent = [result(x, "", "", "its", printout=printout, sheet=0) for x in ("ann", "Zoë Li")]
    assert printout.results(*sent, names=CLASS).unanswered == ["Ben Cho"]


def test_what_a_pupil_wrote_stays_text(run, tmp_path):
    made().save(tmp_path / "week.json")
    sent = result("=HYPERLINK(1)", "=1+1", "✓", "猫\x1b[2J", sheet=0)
    (tmp_path / "mail.txt").write_text(sent, "utf-8")
    for out in "marks.csv", "marks.pdf":
        assert not run("results", "week.json", "mail.txt", "--out", out).returncode
    head, row, *rest = csv.reader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig")))
    cells = dict(zip(head, row, strict=True))
    assert (cells["Pupil"], cells["Score"]) == ("'=HYPERLINK(1)", "0")
    assert (cells["school"], cells["it's"]) == ("“=1+1”", "“✓”")
    assert [line[0] for line in rest if "no result" in line] == list(CLASS)
    assert "\x1b" not in run("results", "week.json", "mail.txt").stdout
    assert "input file" in run("results", "week.json", "mail.txt", "--out", "mail.txt").stderr
