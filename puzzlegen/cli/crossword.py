"""`puzzlegen crossword`."""

from typing import TYPE_CHECKING

import typer

from puzzlegen.cli import crossword_options as own
from puzzlegen.cli import sheet_options as sheet
from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import DictionaryFile, Lang, Seed
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import STANDARD_STREAM

if TYPE_CHECKING:
    from puzzlegen.crossword import Crossword
    from puzzlegen.crossword.maker import Maker


def command(
    words: own.WordsFile = STANDARD_STREAM,
    out: own.CrosswordOut = STANDARD_STREAM,
    lang: Lang = None,
    phrases: own.Phrases = False,
    read: own.Read = None,
    answer_column: own.AnswerColumn = None,
    clue_column: own.ClueColumn = None,
    max_words: own.MaxWords = None,
    pick: own.Pick = None,
    layout: own.LayoutRules = "classic",
    size: own.BoardSize = "15",
    effort: own.Effort = 1,
    require_all: own.RequireAll = False,
    seed: Seed = None,
    clues: own.Clues = None,
    reveal: own.Reveal = 0,
    no_hints: own.NoHints = False,
    dictionary: DictionaryFile = None,
    title: sheet.Title = None,
    paper: sheet.PaperName = None,
    key: sheet.KeyFile = None,
    no_key: sheet.NoKey = False,
    large_print: sheet.LargePrint = False,
    lowercase: sheet.Lowercase = False,
    font: sheet.FontFile = None,
    copies: sheet.Copies = None,
    names: sheet.NamesFile = None,
) -> None:
    """Make a crossword from your words.

    Example: puzzlegen crossword mywords.txt worksheet.pdf --title "Week 12"
    """
    from puzzlegen.cli.typed_words import read_stdin
    from puzzlegen.crossword import Options
    from puzzlegen.crossword.maker import Maker
    from puzzlegen.pack import Pack
    from puzzlegen.printing.style import Style
    from puzzlegen.publishing.crossword_words import proof_dictionary, reading_for
    from puzzlegen.publishing.roster import hand_out, roster
    from puzzlegen.seeds import new_seed
    from puzzlegen.words import ReadOptions, read_words

    try:
        options = Options(
            layout=layout,
            size=size,
            effort=effort,
            pick=pick,
            clues=clues,
            reveal=reveal,
            hints=not no_hints,
        )
    except PuzzlegenError as error:
        raise typer.BadParameter(f"--{error}") from None
    reading = ReadOptions(
        lang=lang, phrases=phrases, read=read, answer_column=answer_column, clue_column=clue_column
    )
    reading = reading_for(options, reading, max_words)
    style = Style(lang=lang, large_print=large_print, lowercase=lowercase, font=font)
    output = sheet.output(out, key, no_key, paper, style)

    # Whatever can fail does so before the words are typed.
    pupils = roster(copies, names, lang, notice)
    is_typed = words == STANDARD_STREAM
    output.check([sheet.piped_file() if is_typed else words, dictionary, names], [title, *pupils])
    output.check_exchange(one_crossword=len(pupils) == 1)
    known = proof_dictionary(dictionary, lang)

    listed = read_stdin(reading) if is_typed else read_words(words, reading, notice)
    if clues == "written" and not any(word.clue for word in listed):
        notice("The list has no written clues, so its words get anagrams.")
    seed = new_seed() if seed is None else seed
    puzzles = _make(Maker(listed, options, known), len(pupils), seed, require_all)
    output.write(
        Pack(hand_out([[each] for each in puzzles], pupils, seed), title, lang, seed), notice
    )
    sheet.report_written(output, seed)


def _make(maker: "Maker", copies: int, seed: int, require_all: bool) -> list["Crossword"]:
    from puzzlegen.publishing.crossword_advice import placement_report

    if (pick := maker.options.pick) and pick > len(maker.pool):
        notice(f"--pick asks for {pick} words, but the list has only {len(maker.pool)}.")
    with progress_bar("Laying out the words") as progress:
        attempt = maker.lay_out(seed, progress)
        first = maker.finish(attempt, seed)
    for line in placement_report(first, maker.options):
        notice(line)
    if require_all and first.skipped:
        raise PuzzlegenError("not every word was placed, so --require-all writes nothing.")
    if copies == 1:
        return [first]

    from puzzlegen.publishing.crossword_sets import crossword_copies
    from puzzlegen.publishing.workers import Workers

    with progress_bar("Making the copies") as progress, Workers() as workers:
        return crossword_copies(maker, attempt, copies, seed, workers, notice, progress)
