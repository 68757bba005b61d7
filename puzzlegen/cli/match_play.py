"""puzzlegen match play"""

from puzzlegen.cli.options import DictionaryFile, Lang


def command(dictionary: DictionaryFile = None, lang: Lang = None) -> None:
    """Play Three Letter Match in the terminal.

    List as many words as you can that contain three given letters in a row. The commands are
    set, submit, scoreboard, list, quit and manual.

    Example: puzzlegen match play
    """
    from puzzlegen.match import WordFinder
    from puzzlegen.play.match_session import MatchSession
    from puzzlegen.play.match_terminal import play_match
    from puzzlegen.words.sources import dictionary_file, game_dictionary

    play_match(
        MatchSession(WordFinder(game_dictionary(dictionary_file(dictionary, lang), lang)), lang)
    )
