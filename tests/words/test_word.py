import pytest

from puzzlegen.words import Word


@pytest.mark.parametrize(
    ("word", "capitals", "lowercase", "letters"),
    [
        (Word("CAT"), "CAT", "cat", "cat"),
        (Word("ICECREAM", phrase="ICE CREAM"), "ICE CREAM", "ice cream", "icecream"),
        (Word("FEBRUARY", written="February"), "FEBRUARY", "February", "February"),
        (Word("CAT", written="_"), "_", "_", "cat"),
        (Word("PH", written="pH"), "PH", "pH", "pH"),
        (Word("ETE", written="été"), "ÉTÉ", "été", "ete"),
        (Word("CO2", written="CO2"), "CO2", "CO2", "CO2"),
        (Word("ELEVE", written="l'élève", article="l'"), "L'ÉLÈVE", "l'élève", "eleve"),
        (Word("BAER", written="der Bär", article="der "), "DER BÄR", "der Bär", "Baer"),
        (Word("FUSS", written="Fuß"), "FUSS", "Fuß", "Fuss"),
        (Word("FUẞ", written="Fuß"), "FUẞ", "Fuß", "Fuß"),
        (Word("ΗΛΙΟΣ", written="ήλιος"), "ΗΛΙΟΣ", "ήλιος", "ηλιος"),
        (Word("ΉΛΙΟΣ", written="ήλιος"), "ΉΛΙΟΣ", "ήλιος", "ήλιος"),
    ],
)
def test_a_word_is_printed_as_it_was_written(word, capitals, lowercase, letters):
    assert (word.printed(), word.printed(lowercase=True)) == (capitals, lowercase)
    assert (word.letters(), word.letters(lowercase=True)) == (word.answer, letters)


def test_the_reader_keeps_the_spelling(read):
    words = read("l’élève\nle  Garçon\n", lang="fr", phrases=True).words
    assert [word.written for word in words] == ["l’élève", "le Garçon"]
    assert words[1] == Word("LEGARCON", phrase="LE GARCON")
