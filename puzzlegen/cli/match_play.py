"""puzzlegen match play"""

from puzzlegen.cli.options import DictionaryFile, Lang


def command(dictionary: DictionaryFile = None, lang: Lang = None) -> None:
    """Play Three Letter Match in the terminal.

    List as many words as you can that contain three given letters in a row. The commands are
    set, submit, scoreboard, list, quit and manual.

    Example: puzzlegen match play
    """
    from puzzlegen.match import WordFinder
    from puzzlegen.play.game_words import load_dictionary
    from puzzlegen.play.match_session import MatchSession
    from puzzlegen.play.match_terminal import play_match

    play_match(MatchSession(WordFinder(load_dictionary(dictionary, lang)), lang))
