"""A book's sections of word deduction and Three Letter Match puzzles."""

from itertools import cycle, islice

from puzzlegen.errors import PuzzlegenError
from puzzlegen.match import MatchPuzzle, make_sheet
from puzzlegen.pack import only
from puzzlegen.play.game_words import load_dictionary, load_game_words
from puzzlegen.printing.book import BookPuzzle
from puzzlegen.progress import Progress, stage
from puzzlegen.publishing.deduction_sets import Deductions
from puzzlegen.publishing.manifest import MatchSection, WordleSection
from puzzlegen.publishing.match_sets import choose_patterns, given_patterns, match_copies
from puzzlegen.publishing.plan import Plan, Setting, puzzles_of
from puzzlegen.publishing.workers import Workers
from puzzlegen.seeds import derive_seed
from puzzlegen.wordle import Deduction, fits

_SECONDS_FOR_A_DEDUCTION = 0.01
_SECONDS_FOR_A_MATCH = 0.05


def plan_deductions(section: WordleSection, setting: Setting) -> Plan:
    saved, count = setting.saved(section), section.count or 0
    words = load_game_words(
        answers=setting.optional_file(section.answers),
        dictionary=setting.optional_file(section.dictionary),
        length=section.length,
        lang=setting.style.lang,
        notify=setting.notify,
    )
    setting.style.face.check("".join(words.answers))
    included = only(Deduction, puzzles_of(saved))
    for puzzle in included:
        rivals = (
            word for word in words.dictionary.words(len(puzzle.answer)) if word != puzzle.answer
        )
        if rival := next((word for word in rivals if fits(word, puzzle.rows)), None):
            raise PuzzlegenError(f"the saved puzzle for {puzzle.answer} also fits {rival}.")

    def make(workers: Workers, progress: Progress) -> list[BookPuzzle]:
        deductions = Deductions(words, section.difficulty, workers, setting.notify)
        taken = {puzzle.answer for puzzle in included}
        made = deductions.run(count, setting.seed, progress, taken)
        if len(made) < count:
            setting.notify(
                f"the answers are used up after {len(made) + len(saved)} puzzles, so they repeat."
            )
        while len(made) < count:
            seed = derive_seed(setting.seed, "again", len(made))
            made += deductions.run(count - len(made), seed, stage(progress, 1, 1))
        return saved + list(map(BookPuzzle, made))

    return Plan(len(saved) + count, count * _SECONDS_FOR_A_DEDUCTION, make)


def plan_matches(section: MatchSection, setting: Setting) -> Plan:
    saved = setting.saved(section)
    given = given_patterns(section.pattern, setting.style.lang)
    count = max(section.count or 0, len(given))
    if not count:
        return Plan(len(saved), 0, lambda workers, progress: saved)
    dictionary = load_dictionary(setting.optional_file(section.dictionary), setting.style.lang)
    for pattern in given:
        make_sheet(pattern, dictionary, seed=setting.seed)  # refuses a pattern with too few words
    taken = {puzzle.pattern for puzzle in only(MatchPuzzle, puzzles_of(saved))}
    patterns = choose_patterns(given, dictionary, count, setting.seed, taken)
    if len(patterns) < count:
        setting.notify(
            f"the patterns are used up after {len(patterns) + len(saved)} puzzles, so they repeat."
        )
        patterns = list(islice(cycle(patterns + sorted(taken)), count))

    def make(workers: Workers, progress: Progress) -> list[BookPuzzle]:
        (made,) = match_copies(patterns, dictionary, 1, setting.seed, workers, progress)
        return saved + list(map(BookPuzzle, made))

    return Plan(len(saved) + count, count * _SECONDS_FOR_A_MATCH, make)
