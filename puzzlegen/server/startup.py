"""Putting the server together, and taking it down again."""

import asyncio
import errno
import signal
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from ipaddress import ip_address

from puzzlegen.errors import PuzzlegenError
from puzzlegen.match import WordFinder
from puzzlegen.notices import Mention, Notice
from puzzlegen.play.wordle_display import next_word
from puzzlegen.server.database import ServerFolder
from puzzlegen.server.door import ACCEPTS_AT_ONCE, on_running_out_of_files, room_for
from puzzlegen.server.events import Clock
from puzzlegen.server.hub import Hub
from puzzlegen.server.multicast import multicast_route, sending_socket
from puzzlegen.server.network import Network
from puzzlegen.server.protocol import LONGEST_LINE
from puzzlegen.server.rounds import Rounds
from puzzlegen.server.settings import Settings, address_text
from puzzlegen.server.spellings import written_forms
from puzzlegen.server.store import StorageError, Store
from puzzlegen.server.streams import plain_reason
from puzzlegen.server.tls import server_context, shrink_read_buffers
from puzzlegen.server.translation import Translator
from puzzlegen.wordle.game_words import GameWords, load_game_words
from puzzlegen.words.sources import answers_file, dictionary_file, game_dictionary

Notify = Callable[[str], None]

_BACKLOG = 1024
_SECONDS_BETWEEN_COMPLAINTS = 60


async def serve_until_stopped(settings: Settings, *, ready: Notify, notify: Notify) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # on Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    shrink_read_buffers()
    async with running_server(settings, notify=notify) as (host, port):
        ready(f"Listening on {address_text(host, port)}")
        await stop.wait()


@asynccontextmanager
async def running_server(
    settings: Settings, *, notify: Notify, clock: Clock = time.time
) -> AsyncIterator[tuple[str, int]]:
    """Gives the address that it listens on."""
    notify = _never_failing(notify)
    tls = server_context(settings)
    words, finder = _load_words(settings, notify)
    folder = ServerFolder(settings.data)
    async with AsyncExitStack() as stack:
        stack.enter_context(folder.claim())
        # Bound first, so that a busy port leaves no database behind. It accepts nothing yet.
        listener = await _bind(settings, lambda reader, writer: network.accept(reader, writer))
        stack.callback(listener.close)
        host, port, *_ = listener.sockets[0].getsockname()
        if warning := exposure_warning(host, encrypted=tls is not None):
            notify(warning)
        store = Store(stack.enter_context(closing(folder.open_to_serve())))
        _open_round(Rounds(store, words.answers, settings.period, clock), words, notify)
        translator = None
        if languages := settings.language_pair:
            url, spellings = str(settings.translate_url), written_forms(settings, words.answers)
            translator = Translator(url, languages, spellings, store, clock, notify)
            stack.push_async_callback(translator.close)
        complain = partial(_complain_of_storage, settings, _seldom(notify))
        hub = Hub(store, words, finder, settings, clock=clock, on_storage_error=complain)
        multicast = _multicaster(host, settings, stack, notify)
        room = room_for(settings.max_connections)
        on_full = partial(_complain_of_crowd, settings, room, _seldom(notify))
        on_running_out_of_files(on_full)
        network = Network(
            hub,
            settings.model_copy(update={"max_connections": room}),
            tls=tls,
            translator=translator,
            multicast=multicast,
            on_full=on_full,
        )
        stack.push_async_callback(network.close)
        stack.callback(listener.close)  # again, so that nobody comes in while the rest closes
        await listener.start_serving()
        for each in listener.sockets:  # asyncio has one number for its batches and for this queue
            with each.dup() as same:
                same.listen(_BACKLOG)
        yield host, port


def exposure_warning(host: str, *, encrypted: bool) -> str | None:
    if encrypted or ip_address(host).is_loopback:
        return None
    return Notice(
        "no-tls",
        "Warning: listening on {host} without TLS, so passwords cross the network in the clear. "
        "Add {--tls-cert} and {--tls-key}.",
        host=host,
    )


def _never_failing(notify: Notify) -> Notify:
    """Play goes on when the log is on a full disk, or is a pipe that has closed."""

    def attempt(message: str) -> None:
        with suppress(OSError):
            notify(message)

    return attempt


def _load_words(settings: Settings, notify: Notify) -> tuple[GameWords, WordFinder]:
    words = load_game_words(
        answers=answers_file(settings.answers),
        dictionary=dictionary_file(settings.dictionary, settings.lang),
        length=settings.length,
        lang=settings.lang,
        notify=notify,
    )
    if settings.answers is None:
        return words, WordFinder(words.dictionary)
    # Not Wordle's dictionary, or `list` would give away the answers that were added to it.
    lang = settings.lang if settings.dictionary else None
    return words, WordFinder(
        game_dictionary(dictionary_file(settings.dictionary, settings.lang), lang)
    )


async def _bind(
    settings: Settings, accept: Callable[[asyncio.StreamReader, asyncio.StreamWriter], None]
) -> asyncio.Server:
    where = address_text(settings.host, settings.port)
    try:
        return await asyncio.start_server(
            accept,
            settings.host,
            settings.port,
            limit=LONGEST_LINE,
            backlog=ACCEPTS_AT_ONCE,
            start_serving=False,
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PuzzlegenError(
                Notice(
                    "port-busy", "{where} is already in use. Choose another {--port}.", where=where
                )
            ) from None
        reason = plain_reason(error)
        raise PuzzlegenError(
            Notice(
                "cannot-listen",
                "can't listen on {where}: {reason}. Check {--host}.",
                where=where,
                reason=reason,
            )
        ) from None


def _open_round(rounds: Rounds, words: GameWords, notify: Notify) -> None:
    current = rounds.current()
    if current.word not in words.answers:
        wait = next_word(rounds.seconds_until_after(current.number))
        notify(
            Notice(
                "old-word",
                "This round keeps its word, which is from an earlier list. {wait}",
                wait=wait,
            )
        )
        notify(Notice("old-word", "To bring it sooner, start with a shorter {--period}."))


def _seldom(notify: Notify) -> Notify:
    quiet_until = float("-inf")

    def complain(message: str) -> None:
        nonlocal quiet_until
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + _SECONDS_BETWEEN_COMPLAINTS
            notify(message)

    return complain


def _complain_of_storage(settings: Settings, notify: Notify, error: StorageError) -> None:
    notify(
        Notice(
            "no-room",
            "error: {error} Changes are refused. Check the space in {path}.",
            error=error.message,
            path=settings.data,
        )
    )


def _complain_of_crowd(settings: Settings, room: int, notify: Notify) -> None:
    limit: object = Mention("max_connections")
    if room < settings.max_connections:
        limit = "the system's limit on open files (ulimit -n)"
    notify(
        Notice(
            "server-full",
            "The server is full at {room:,} connections, and refuses more. Raise {limit}.",
            room=room,
            limit=limit,
        )
    )


def _multicaster(
    host: str, settings: Settings, stack: AsyncExitStack, notify: Notify
) -> Callable[[bytes], None]:
    if not settings.multicast:
        return lambda datagram: None
    route = multicast_route(host, settings)
    try:
        sender = stack.enter_context(sending_socket(route))
    except OSError as error:
        notify(
            Notice(
                "no-multicast",
                "No multicast on {interface}: {reason}. Shares go over TCP alone.",
                interface=route.interface,
                reason=error.strerror,
            )
        )
        return lambda datagram: None

    def multicast(datagram: bytes) -> None:
        with suppress(OSError):  # the share goes over TCP as well
            sender.sendto(datagram, (str(settings.multicast_group), settings.multicast_port))

    return multicast
