from hypothesis import given
from hypothesis import strategies as st

from puzzlegen.text import counted, printable, quoted, tidy


@given(st.text())
def test_printable_text_has_no_control_character(text):
    assert printable(text).isprintable()


def test_printable_spells_out_controls_and_keeps_letters():
    assert printable("żółw\x1b[2J\n") == "żółw\\x1b[2J\\n"


def test_tidy():
    assert tidy(" cafe\u0301\u00a0\t au\u200b\nlait, \ufb01ne ") == "café au lait, fine"


def test_quoted_text_is_cut_short():
    assert [quoted("cat"), quoted("catalogue", 3)] == ['"cat"', '"cat..."']


def test_counted():
    assert counted(1, "word") == "1 word"
    assert counted(1200, "word") == "1,200 words"
    assert counted(0, "guess", "guesses") == "0 guesses"
