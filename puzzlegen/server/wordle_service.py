"""The Wordle commands: a line in, events out."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cache

from puzzlegen.play.messages import Message, RefusalError, split_command, unknown_command
from puzzlegen.play.wordle_display import next_word, to_signs
from puzzlegen.server.accounts import Accounts
from puzzlegen.server.events import Client, Clock, Close, Event, Multicast, Send, Translate, send
from puzzlegen.server.rounds import Rounds
from puzzlegen.server.settings import Settings
from puzzlegen.server.shares import ShareSigner
from puzzlegen.server.store import Player, RoundGame, Store
from puzzlegen.server.translation import repeats
from puzzlegen.wordle.game import Game, GuessError
from puzzlegen.wordle.game_words import GameWords
from puzzlegen.wordle.statistics import Statistics
from puzzlegen.words import spell

# These change nothing outside the database, so many can be committed, or undone, together.
STORED_ONLY_COMMANDS = ("play", "guess")

_PODIUM = 3
_RANKING_SHOWN = 10
_RANKING_MOST = 100

_HELP = """\
  register NAME PASSWORD   make an account
  login NAME PASSWORD      log in, also in place of a lost connection
  play                     start this round's game, or go on with yours
  guess WORD               + right place, ? elsewhere, X absent
  stats                    your record
  ranking [N]              the best players, and your place
  logout                   log out; a game in progress counts as lost
  quit                     leave; a game in progress waits for you
  share                    send your last finished game to everyone, marks only"""


class WordleService:
    def __init__(self, store: Store, words: GameWords, settings: Settings, clock: Clock) -> None:
        self._rounds = Rounds(store, words.answers, settings.period, clock)
        self._store = store
        self._words = words
        self._settings = settings
        self._alphabet = cache(words.alphabet)
        self._accounts = Accounts(store, clock)
        self._signer = ShareSigner()
        self._last_shared: dict[int, tuple[int, int]] = {}  # by player: round, logins so far
        self._commands: dict[str, Callable[[Client, str], Iterator[Event]]] = {
            "help": self._help,
            "register": self._accounts.register,
            "login": self._login,
            "logout": self._logout,
            "play": self._play,
            "guess": self._guess,
            "stats": self._stats,
            "ranking": self._ranking,
            "share": self._share,
            "quit": self._quit,
        }

    def connect(self, client: Client) -> str:
        return "Welcome to Wordle! Register or log in, then play. Type help for the commands."

    def receive(self, client: Client, line: str) -> Iterator[Event]:
        command, argument = split_command(line)
        if command not in self._commands:
            raise unknown_command(command, "Type guess WORD to guess, or help for the list.")
        return self._commands[command](client, argument)

    def disconnect(self, client: Client) -> list[Event]:
        self._accounts.leave(client)
        return []

    def _help(self, client: Client, _: str) -> Iterator[Event]:
        yield send(client, {"reply": "help", "text": _HELP})

    def _login(self, client: Client, argument: str) -> Iterator[Event]:
        def welcome(player: Player) -> Iterator[Event]:
            unfinished = self._unfinished(player)
            game = self._view(unfinished) if unfinished else None
            reply = {"name": player.name, "game": game, "multicast": self._multicast_group()}
            yield send(client, {"reply": "login", **reply})

        return self._accounts.login(client, argument, welcome)

    def _logout(self, client: Client, _: str) -> Iterator[Event]:
        player = self._accounts.player(client)
        reply = {"reply": "logout", "name": player.name, "result": None}
        if unfinished := self._unfinished(player):
            resigned = unfinished._replace(game=unfinished.game.resign())
            yield from self._finish(client, resigned, reply)
        else:
            yield send(client, reply)
        self._accounts.leave(client)

    def _play(self, client: Client, _: str) -> Iterator[Event]:
        player = self._accounts.player(client)
        resumed = self._unfinished(player)
        game = self._view(resumed or self._start_game(player))
        yield send(client, {"reply": "play", "game": game, "resumed": bool(resumed)})

    def _start_game(self, player: Player) -> RoundGame:
        number, word, _ = self._rounds.current()
        if any(last.round == number for last in self._store.games(player, limit=1)):
            wait = next_word(self._rounds.seconds_until_after(number))
            raise RefusalError("already_played", f"You have already played this round. {wait}")
        started = RoundGame(number, Game(word, self._settings.attempts))
        self._store.save_game(player, *started)
        return started

    def _guess(self, client: Client, word: str) -> Iterator[Event]:
        player = self._accounts.player(client)
        if (before := self._unfinished(player)) is None:
            raise RefusalError("no_game", "You have no game in progress. Type: play")
        if not word:
            raise RefusalError("wrong_length", "Type: guess WORD. No attempt used.")
        try:
            game = before.game.guess(spell(word, self._words.lang), self._words.dictionary)
        except GuessError as error:
            raise RefusalError(error.code, f"{error} No attempt used.") from None
        after = before._replace(game=game)
        reply = {"reply": "guess", "game": self._view(after), "result": None}
        if game.over:
            yield from self._finish(client, after, reply)
        else:
            self._store.save_game(player, *after)
            yield send(client, reply)

    def _finish(self, client: Client, ended: RoundGame, reply: Message) -> list[Event]:
        """The only place where a secret is sent."""
        player, word = self._accounts.player(client), ended.game.secret
        with self._store.transaction():
            old_podium = self._podium()
            self._store.save_game(player, *ended)
            podium = self._podium()
            translation = self._translation(word)
            result = {
                "word": word,
                "won_in": ended.game.won_in,
                "statistics": self._statistics(player),
                "next_word_in": self._rounds.seconds_until_after(ended.round),
                "translation": translation,
            }
        events: list[Event] = [send(client, reply | {"result": result})]
        if translation and translation["text"] is None:
            events.append(Translate(client, word))
        if podium != old_podium:
            events.append(Send(self._accounts.logged_in(), {"push": "top", "players": podium}))
        return events

    def _stats(self, client: Client, _: str) -> Iterator[Event]:
        statistics = self._statistics(self._accounts.player(client))
        yield send(client, {"reply": "stats", "statistics": statistics})

    def _ranking(self, client: Client, count: str) -> Iterator[Event]:
        player = self._accounts.player(client)
        if count and not (count.isdecimal() and 1 <= int(count) <= _RANKING_MOST):
            raise RefusalError("bad_count", f"Type ranking, or ranking N for 1 to {_RANKING_MOST}.")
        top = [each._asdict() for each in self._store.ranking(int(count or _RANKING_SHOWN))]
        own = self._store.standing(player)
        yield send(client, {"reply": "ranking", "players": top, "you": own and own._asdict()})

    def _share(self, client: Client, _: str) -> Iterator[Event]:
        player = self._accounts.player(client)
        finished = [each for each in self._store.games(player, limit=2) if each.game.over]
        if not finished:
            raise RefusalError("nothing_to_share", "You have no finished game to share.")
        number, game = finished[0]
        share = {
            "push": "share",
            "name": player.name,
            "round": number,
            "attempts": game.attempts,
            "won_in": game.won_in,
            "marks": [to_signs(row.marks) for row in game.rows],
        }
        if self._settings.multicast:
            yield Multicast(self._signer.datagram(share))
        yield Send(self._new_audience(player, number), share)
        yield send(client, {"reply": "share", "round": number})

    def _quit(self, client: Client, _: str) -> Iterator[Event]:
        yield send(client, {"reply": "bye"})
        yield Close(client)

    def _new_audience(self, player: Player, round_number: int) -> tuple[Client, ...]:
        """A game that is shared again goes only to those who have logged in since."""
        last_round, logins = self._last_shared.get(player.id, (None, 0))
        self._last_shared[player.id] = round_number, self._accounts.logins
        return self._accounts.logged_in(after=logins if last_round == round_number else 0)

    def _unfinished(self, player: Player) -> RoundGame | None:
        return next((g for g in self._store.games(player, limit=1) if not g.game.over), None)

    def _view(self, current: RoundGame) -> Message:
        """All that the player may know of a game."""
        number, game = current
        return {
            "round": number,
            "length": len(game.secret),
            "attempts": game.attempts,
            "alphabet": self._alphabet(len(game.secret)),
            "rows": [{"guess": guess, "marks": to_signs(marks)} for guess, marks in game.rows],
        }

    def _statistics(self, player: Player) -> Message:
        statistics = Statistics()
        for _, game in reversed(self._store.games(player)):
            if game.over:
                statistics = statistics.after(game.won_in)
        return {**asdict(statistics), "attempts": self._settings.attempts}

    def _podium(self) -> list[Message]:
        return [
            {"place": each.place, "name": each.name, "score": each.score}
            for each in self._store.ranking(_PODIUM)
        ]

    def _translation(self, word: str) -> Message | None:
        if (languages := self._settings.language_pair) is None:
            return None
        text = self._store.translation(word, languages)
        if text and repeats(text, word):  # older data may hold one
            text = None
        return {"word": word, "language": self._settings.translate_to, "text": text}

    def _multicast_group(self) -> Message | None:
        if not self._settings.multicast:
            return None
        return {
            "group": str(self._settings.multicast_group),
            "port": self._settings.multicast_port,
            "key": self._signer.public_key,
        }
