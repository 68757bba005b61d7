"""The server's Wordle messages as text."""

from rich.text import Text

from puzzlegen.play import wordle_display as display
from puzzlegen.play.messages import Message
from puzzlegen.wordle.marks import Row
from puzzlegen.wordle.statistics import Statistics

OWN_HELP = """\
  shares                   the games that have been shared since you logged in
At a terminal, leave the password out to type it unseen."""


def board(game: Message, *, latest_only: bool = False, letters: bool = True) -> Text:
    rows = [Row(row["guess"], display.from_signs(row["marks"])) for row in game["rows"]]
    return display.progress(
        rows,
        game["attempts"],
        seen=len(rows) - 1 if latest_only else 0,
        alphabet=game["alphabet"] if letters else None,
    )


def game_start(game: Message, *, resumed: bool) -> str:
    title = f"Round {game['round']}{', resumed' if resumed else ''}."
    return f"{title} {display.challenge(game['length'], game['attempts'])}\nType: guess WORD"


def game_end(result: Message) -> str:
    outcome = display.outcome(result["word"], result["won_in"])
    next_word = display.next_word(result["next_word_in"])
    return f"{outcome}\n\n{statistics(result['statistics'])}\n\n{next_word}"


def statistics(record: Message) -> str:
    streaks = record["current_streak"], record["longest_streak"]
    totals = Statistics(record["played"], *streaks, tuple(record["distribution"]))
    return display.statistics_chart(totals, record["attempts"])


def translation(found: Message) -> str:
    if found["text"] is None:
        return f"No translation of {found['word']} is available."
    return f"Translation of {found['word']} ({found['language']}): {found['text']}"


def ranking(players: list[Message], own: Message | None) -> str:
    if not players:
        return "Nobody has finished a game yet."
    shown = [*players, own] if own and own not in players else players
    width = max(len("Name"), *(len(each["name"]) for each in shown))
    lines = [f"Place  {'Name':<{width}}  Score  Played  Wins"]
    for each in shown:
        figures = f"{each['score']:>5}  {each['played']:>6}  {each['wins']:>4}"
        you = "  (you)" if each == own else ""
        lines.append(f"{each['place']:>5}  {each['name']:<{width}}  {figures}{you}")
    return "\n".join(lines)


def top_three(players: list[Message]) -> str:
    places = (f"{each['place']}. {each['name']} ({each['score']})" for each in players)
    return f"The top three has changed: {', '.join(places)}"


def shares(heard: list[Message]) -> str:
    return "\n\n".join(map(_share, heard)) or "No game has been shared since you logged in."


def _share(share: Message) -> str:
    tally = display.tally(share["won_in"], share["attempts"])
    rows = (f"{display.squares(display.from_signs(signs))}  {signs}" for signs in share["marks"])
    return "\n".join([f"{share['name']}, round {share['round']}: {tally}", *rows])
