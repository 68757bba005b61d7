import csv
import io

import docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen import PuzzlegenError
from puzzlegen.document import Pupil
from puzzlegen.publishing.names import parse_roster

BOTH = ["Alpha One", "Beta Two"]


def pupils(text, name="class.csv", notices=None, lang=None, **options):
    data = text if isinstance(text, bytes) else text.encode()
    notify = (notices if notices is not None else []).append
    return parse_roster(data, name, lang=lang, notify=notify, **options)


def names(text, name="class.csv", **options):
    return [pupil.name for pupil in pupils(text, name, **options)]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("names.txt", "Pupil Ä\nPupil B\n".encode()),
        ("names.txt", "Name\r\n\r\n 1. Pupil  Ä \r\n2. Pupil B".encode("utf-16")),
        ("names.txt", "Pupil Ä\rPupil B\r".encode("cp1252")),
        ("names.csv", "No;First name;Last name;Class\n1;Pupil;Ä;4b\n2;Pupil;B;4b\n".encode()),
        ("names.txt", "Name\nPupil Ä\0\nPupil B\n".encode("utf-8-sig")),
        ("names.txt", "Class 4B\n\nPupil Ä\nPupil B\n".encode()),
        ("names.txt", "```\nPupil Ä\n\nPupil B\n```\n".encode()),
        ("names.txt", "ID,Last Name,First Name\n1,Ä,Pupil\n2,B,Pupil\n".encode()),
        ("names.csv", "Schüler,Klasse\nPupil Ä,4B\nPupil B,4B\n".encode()),
        ("names.csv", "Pupil Ä,F,4B\nPupil B,M,4B\n".encode()),
        ("names.csv", "1,Pupil Ä\n2,Pupil B\n".encode("utf-8-sig")),
        ("names.md", "# Owls\n| Name | Notes |\n|-|-|\n| Pupil Ä | shy |\n| Pupil B | |".encode()),
    ],
)
def test_class_lists_as_people_save_them(name, data):
    assert names(data, name) == ["Pupil Ä", "Pupil B"]


@pytest.mark.parametrize(
    "header",
    [
        "First,Last",
        "Student First Name,Student Last Name",
        "Pupil's forename,Pupil's surname",
        "Legal Forename,Legal Surname",
        "[01]First_Name,[01]Last_Name",
        "Students.First_Name,Students.Last_Name",
        "firstname,lastname",
        "givenName,familyName",
        "FIRST NAME:,SURNAME:",
        "Student First Middle,Student Last",
        "Name,Surname",
        "Vorname,Name",
        "Rufname,Familienname",
        "Prénom,Nom",
        "Prénom 1,NOM",
        "First Name [Required],Last Name [Required]",
        "Prenom de l'élève,Nom de famille",
        "Nombre,Apellido(s)",
        "Nombre del alumno/a,Primer apellido",
        "Nome,Cognome",
        "Nome próprio,Apelido",
        "Nome,Sobrenome",
        "Roepnaam,Achternaam",
        "Förnamn,Efternamn",
        "Imię ucznia,Nazwisko ucznia",
        "Όνομα μαθητή,Επώνυμο μαθητή",
        "ΟΝΟΜΑ,ΕΠΩΝΥΜΟ",
        "Имя,Фамилия",
    ],
)
def test_first_and_last_names_are_found_in_either_order(header):
    first, last = header.split(",")
    assert names(f"{header},Zzz\nAlpha,One,shy\nBeta,Two,\n") == BOTH
    assert names(f"Zzz;{last};{first}\nShy;One;Alpha\nLoud;Two;Beta\n") == BOTH


@pytest.mark.parametrize(
    "heading",
    [
        *("Name", "Student", "Pupil Name", "Full name", "Child", "LastFirst", "Kid", "Schüler*in"),
        *("First name / Surname", "Name (Last First)", "Vor- und Nachname", "Schülername", "Élève"),
        *("Nom Prénom", "Apellidos y nombre", "Alumno/a", "Cognome e nome", "Nome do aluno"),
        *("Naam leerling", "Elevens namn", "Imię i nazwisko", "Ονοματεπώνυμο", "Ф.И.О. ученика"),
    ],
)
def test_a_whole_name_is_found_among_other_peoples_names(heading):
    others = "Parent name,Teacher,Username"
    rows = "Alpha One,Adult One,Adult Two,aone\nBeta Two,Adult Three,Adult Two,btwo\n"
    assert names(f"{heading},{others}\n{rows}") == BOTH


EXPORTS = {
    "canvas": """Student,ID,SIS User ID,SIS Login ID,Section,Essay (7)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"One, Alpha",1,11,aone,Owls,18
"Two, Beta",2,12,btwo,Owls,
"Student, Test",3,,f00d,Owls,""",
    "google classroom": """Last Name,First Name,Email Address,Essay
Date,,,3-Mar-2025
Points,,,100
One,Alpha,a@example.org,80
Two,Beta,b@example.org,
Class average,,,80""",
    "sims": """Registration Group List,,,
Teacher Name:,Adult One,,
Legal Surname,Preferred Surname,Legal Forename,Preferred Forename,Reg
One,,Alpha,,4B
Two,Two,Bee,Beta,4B
Total: 2,,,
Printed on 03/03/2025 by Adult Two,,,""",
    "arbor": """Student,Year Group,Reg. Form,Primary Guardian Name
Alpha One,Year 4,4B,Adult One
Beta Two,Year 4,4B,Adult Two""",
    "powerschool": """Student_Number\tLastFirst\tFirst_Name\tMiddle_Name\tLast_Name\tMother
1\tOne, Alpha M\tAlpha\tMid\tOne\tOne, Adult
2\tTwo, Beta\tBeta\t\tTwo\tTwo, Adult""",
    "moodle": """"First name","Last name","ID number",Institution,"Email address","Last access"
Alpha,One,,Hill School,a@example.org,Never
Beta,Two,,Hill School,b@example.org,Never
,"Overall average",,,,""",
    "teams grades": """Grades export
Full Name,First Name,Last Name,Email Address,Assignments,Feedback
Alpha One,Alpha,One,a@example.org,Essay,Well done
Alpha One,Alpha,One,a@example.org,Quiz,
Beta Two,Beta,Two,b@example.org,Essay,Late""",
    "teams attendance": """1. Summary
Meeting title\tSpelling
Attended participants\t3

2. Participants
Name\tFirst Join\tLast Leave\tEmail\tRole
Adult One\t3/3/25, 9:00 AM\t3/3/25, 9:30 AM\tt@example.org\tOrganizer
Alpha One\t3/3/25, 9:01 AM\t3/3/25, 9:30 AM\ta@example.org\tAttendee
Beta Two (External)\t3/3/25, 9:02 AM\t3/3/25, 9:30 AM\tb@example.org\tPresenter

3. In-Meeting Activities
Name\tJoin Time\tEmail\tRole
Alpha One\t3/3/25, 9:01 AM\ta@example.org\tAttendee""",
    "numbers under Student": "Student,Name\nS1001,Alpha One\nS1002,Beta Two",
    "roles": "Name,Role\nAlpha One,Student\nAdult One,Teacher\nBeta Two,Student",
    "many titles": "Hill School,\nOwls,\nSpring,\nWeek 3,\nName,Diet\nAlpha One,nuts\nBeta Two,",
    "pages": "Name,Age\nAlpha One,8\nPage 1 of 2,\nName,Age\nBeta Two,9\n2 pupils,",
    "two classes": "First,Last\nAlpha,One\n\nClass 4C\nSurname,Forename\nTwo,Beta",
    "subheadings": "Name,Age\nGirls,\nAlpha One,8\nBoys,\nBeta Two,9",
    "remarks with no heading": "Name\nAlpha One,Shy\nBeta Two,",
    "remarks in the name": 'Name,Age\nAlpha One (EAL),8\n"Beta Two, sits in front",9',
    "a whole name beside a surname": "Name,Surname\nAlpha One,One\nBeta Two,Two",
    "totals": "Name,Age\nAlpha One,8\nBeta Two,9\nTotal pupils,2\nHighest,9\nBoys: 1 Girls: 1,",
    "a footnote": "Name,Age\nAlpha One,8\nBeta Two,9\n* bring a packed lunch on Friday,",
    "a form": "Timestamp,What is your name?,Diet\n1,Alpha One,Nuts\n2,Beta Two: left-handed,",
    "no header, under facts": "Teacher,Adult One\nRoom,12\nAlpha One\nBeta Two",
    "no header, with numbers": "1,Alpha One,F,a@example.org\n2,Beta Two,M,b@example.org",
    "pasted from a web page": "Name&nbsp;,Age\nAlpha&nbsp;One,8\n&nbsp;,\nBeta Two&nbsp;,9",
    "a remark under the name": 'Name,Age\n"Alpha One\nAdoptada",8\nBeta Two,9',
}


@pytest.mark.parametrize("system", EXPORTS)
def test_exports_give_the_pupils_and_nothing_else(system):
    assert names(EXPORTS[system]) == BOTH


def test_parts_of_a_family_name_are_kept_in_order():
    assert names("Apellido 2,Apellido 1,Nombre\nDos,Uno,Alfa") == ["Alfa Uno Dos"]
    assert names("Forename,Surname\nAlpha,bin Alpha") == ["Alpha bin Alpha"]
    assert names("Achternaam,Tussenvoegsel,Voornaam\nEen,van der,Alfa") == ["Alfa van der Een"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Alpha", "", "Beta", "Gamma"],
        ["Alpha", "", "Beta Two", "Gamma Three"],
        ["Alpha Page", "Max", "Christian", "Beta Child", "Mark"],
        ["Pupil 1", "Pupil 2"],
        ["Sam (B)", "Sam 2", "Sam", "Sam"],
        ["maria de la cruz", "juan carlos de la rosa", "Gamma Three, Jr."],
        ["Alpha van der Een", "beta two", "Gamma three", "D'Elta O'Four-Five"],
        ["1", "2", "3"],
    ],
)
def test_a_plain_list_loses_nobody(lines):
    assert names("\n".join(lines), "class.txt") == list(filter(None, lines))


@pytest.mark.parametrize(
    "text",
    [
        "Spelling:\nAlpha One\nBeta Two",
        "4B\nAlpha One\nBeta Two\n\n2 pupils",
        "Room 12\nTeacher: Adult One\nAlpha One\nBeta Two",
        "Who is coming today\n\nAlpha One\nBeta Two",
        "Alpha One (nut allergy)\nBeta Two - needs glasses",
        "Alpha One <a@example.org>\nBeta Two*",
        "Mrs Adult\nAlpha One\nBeta Two\nAdult Two (teacher)",
        "Alpha One = Shy\nBeta Two 45%",
        "1 Alpha One\n2 Beta Two",
    ],
)
def test_titles_and_remarks_in_a_plain_list_are_left_out_aloud(text):
    notices = []
    assert names(text, "class.txt", notices=notices) == BOTH
    assert text.startswith("1") or "left out" in notices[-1]


def test_a_family_name_that_is_also_a_heading_makes_no_header():
    text = "Alpha,Child\nBeta,Last\nGamma,Three"
    assert names(text, name_columns=["1", "2"])[:2] == ["Alpha Child", "Beta Last"]


@pytest.mark.parametrize(
    "text",
    [
        "Sprog,Remarks\nAlpha One,\nBeta Two,needs glasses",
        "Sprog,Zzz\nAlpha One,8\nBeta Two,9",
        "Alpha One,\nBeta Two,needs glasses",
        "Alpha One,Shy\nBeta Two,Loud",
        "Alpha,Asthma\nBeta,Diabetes",
        "Alpha,sits in front\nBeta,left handed",
        "Alpha,Red\nBeta,Red\nGamma,Blue\nDelta,Blue",
        "Alpha,One,Shy\nBeta,Two,Loud",
        "First,Last,First,Last\nAlpha,One,Adult,One",
        "Boys,Girls\nAlpha,Beta\nGamma,Delta",
        "Student,Name\naone,Alpha One\nbtwo,Beta Two",
        "Parent name,Class\nAdult One,4B",
        "Alpha One needs glasses\nBeta Two",
        "Alpha,Shy",
        "Ana,Celíaca\nLuis,Miope\nEva,Adoptada",
        "Ana, Celíaca\nLuis, Miope\nEva, Adoptada",
        "Alpha,One\nBeta,Two",
        "alpha,shy\nbeta,loud",
        "Alpha,Front Row\nBeta,Left Handed",
        "Alpha,Schüchtern\nBeta,Laut",
        "Alpha,SEN\nBeta,PP",
        "Alpha,Mrs Adult\nBeta,Mr Roe",
        "Who,Whatever\nAlpha,One\nBeta,Two\nGamma,Three",
        "Alpha One shy\nBeta Two",
        "Alpha One-wheelchair\nBeta Two",
        "Alpha One, Hearing Aid\nBeta Two\nGamma Three",
    ],
)
@pytest.mark.parametrize("name", ["class.csv", "class.txt"])
def test_what_is_unclear_is_refused_with_the_columns(text, name):
    with pytest.raises(PuzzlegenError, match=r'columns are 1 ".*\n.*--name-column'):
        names(text, name)


def test_a_comma_in_only_a_few_names_may_bring_a_note():
    with pytest.raises(PuzzlegenError, match='"Eva, Adoptada" seems to be more than a name'):
        names('Name,Age\nAna Uno,8\nLuis Dos,9\n"Eva, Adoptada",8')


def test_a_remark_typed_straight_after_a_name_is_refused():
    with pytest.raises(PuzzlegenError, match=r"more than a name\.\n.*--name-column 2"):
        names("Age,Name\n8,Alpha One Asthma\n9,Beta Two")
    with pytest.raises(PuzzlegenError, match="more than a name"):
        names('Name,Age\n"Alpha One, Wheelchair",8')
    assert names("Pupil Ji-woo\nPupil van den One") == ["Pupil Ji-woo", "Pupil van den One"]


@pytest.mark.parametrize("columns", [["Zzz", "yyy"], ["3", "2"], ["C", "b"]])
def test_columns_are_chosen_by_heading_number_or_letter(columns):
    text = "Owls\nNotes,Yyy,Zzz\nshy,One,Alpha\n,Two,Beta"
    assert names(text, name_columns=columns) == BOTH


def test_a_chosen_column_loses_no_first_pupil_and_beats_a_known_heading():
    assert names("Alpha One,nut allergy\nBeta Two,", name_columns=["1"]) == BOTH
    assert names("Name,Known as\nAlpha One,Al", name_columns=["Known as"]) == ["Al"]
    with pytest.raises(PuzzlegenError, match=r'"Nom"\. The columns are 1 "Name", 2 "Age"'):
        names("Name,Age\nAlpha One,8", name_columns=["Nom"])


@pytest.mark.parametrize(
    ("headings", "group"),
    [
        ("Level,Zzz", "left"),
        ("Zzz,Spelling group", "right"),
        ("Group,Level", "right"),
        ("Niveau,Gruppe", "left"),
        ("Zzz,Группа", "right"),
        ("Year group,Group", "right"),
        ("Grade level,Reading level", ""),
        ("Year group,Reading group", "right"),
        ("Class Level,Tutor Group", ""),
    ],
)
def test_the_group_comes_from_a_level_or_group_column_only(headings, group):
    assert pupils(f"Name,{headings}\nAlpha One,left,right") == [Pupil("Alpha One", group)]


def test_levels_are_found_beside_an_empty_column_and_with_no_header():
    assert pupils("Name,Level,Group\nAlpha One,,red") == [Pupil("Alpha One", "red")]
    assert pupils("Alpha,easy\nBeta,Hard") == [Pupil("Alpha", "easy"), Pupil("Beta", "Hard")]


def test_the_notice_shows_every_name_and_every_row_left_out():
    notices = []
    names(EXPORTS["canvas"] + '\n"Two, Beta",4,14,btwo2,Owls,', notices=notices)
    assert notices[0] == 'class.csv: 3 names under "Student": Alpha One, Beta Two, Beta Two.'
    assert notices[1] == 'class.csv: more than one pupil is called "Beta Two".'
    assert '"Points Possible", "Test Student"' in notices[3]


def test_names_on_one_line():
    assert names("Pupil A, Pupil B, Pupil C\n", "class.txt") == ["Pupil A", "Pupil B", "Pupil C"]


def test_a_class_list_in_a_spreadsheet():
    rows = [["Class 4b"], ["Student name", "Mark"], ["Alpha One", 3], ["Beta Two", 5]]
    notices = []
    assert names(workbook(Cover=[["Owls"]], Class=rows), "class.xlsx", notices=notices) == BOTH
    assert 'read "Class" and not "Cover"' in notices[0]


def test_a_class_list_in_a_word_document():
    def saved():
        document.save(file := io.BytesIO())
        return file.getvalue()

    document = docx.Document()
    document.add_heading("Owls")
    document.add_paragraph("Alpha One\nBeta Two (shy)")
    assert names(saved(), "class.docx") == BOTH
    table = document.add_table(2, 2)
    for row, texts in zip(table.rows, [("Notes", "Pupil"), ("Shy", "Gamma")], strict=True):
        row.cells[0].text, row.cells[1].text = texts
    assert names(saved(), "class.docx") == ["Gamma"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "no name"),
        ("Name\n", "no name"),
        ("First name,Last name,Class\n", "no name"),
        ("A\n" * 501, "limit is 500"),
        ("A\n" * 50_000, "limit is 500"),
        ("A" * 101, "over 100"),
        ("A," * 50_000, "over the limit"),
    ],
    ids=range(7),
)
def test_bad_class_lists(text, message):
    with pytest.raises(PuzzlegenError, match=message):
        names(text, "class.txt")


PIECES = [
    *("Name", "First", "Last name", "Student", "Level", "ID", "Role", "Teacher", "Class 4"),
    *("Alpha", "Beta Two", "needs glasses", "7", "a@example.org", "Total", "easy", "sep=", "1. "),
    *',,,;\t\n\n\n \u0301\u200b²*()<"|-:#',
]
ANY_FILE = st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@given(
    ANY_FILE,
    st.sampled_from(["class.csv", "class.txt", "class.xlsx"]),
    st.lists(st.sampled_from(["1", "2", "0", "B", "Name", "", "²", "Zzz"]), max_size=2),
)
def test_any_file_gives_names_or_a_clear_error(text, name, columns):
    try:
        found = names(text, name, name_columns=columns)
    except PuzzlegenError as error:
        assert name in str(error)
    else:
        assert found and all(each and each == " ".join(each.split()) for each in found)


PART = st.from_regex(r"[ÉŁQZЖΞ][qzéñ]{2,5}(['-][QZ][qz]{2})?", fullmatch=True)
PRIVATE = st.sampled_from(["", "nut allergy", "Asthma", 'says "no", often', "Adult One", "Name"])


@given(
    st.lists(st.tuples(PART, PART, PRIVATE, st.sampled_from(["red", "2"])), min_size=1, max_size=8),
    st.permutations(range(4)),
    st.sampled_from([("First name", "Surname"), ("Prénom", "Nom"), ("Имя", "Фамилия")]),
    st.lists(st.sampled_from([["Owls"], [], ["Teacher:", "Adult Two"]]), max_size=5),
    st.sampled_from([",", ";", "\t", "xlsx"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_class_reads_back_the_same_in_any_shape(class_, order, headings, titles, form, encoding):
    table = [(*headings, "Zzz", "Group"), *class_]
    rows = [*titles, *([row[column] for column in order] for row in table)]
    if form == "xlsx":
        data, name = workbook(Class=rows), "class.xlsx"
    else:
        csv.writer(text := io.StringIO(), delimiter=form).writerows(rows)
        data, name = text.getvalue().encode(encoding), "class.csv"
    assert pupils(data, name) == [Pupil(f"{a} {b}", group) for a, b, _, group in class_]
