"""A round's word in another language, from MyMemory."""

import asyncio
import html
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from ipaddress import ip_address

import httpx

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.server.events import Clock
from puzzlegen.server.protocol import TRANSLATION_TIMEOUT
from puzzlegen.server.store import StorageError, Store
from puzzlegen.text import tidy

RETRY_AFTER = 300.0

_LONGEST_RESPONSE = 256 * 1024
_LONGEST_TRANSLATION = 100


def translation_in(body: bytes, word: str = "") -> str | None:
    """The translation in the body of an HTTP 200, which may well be a failure in disguise.

    One that only repeats the word is the last resort: it is right for "taxi", but seldom else.
    """
    try:
        answer = json.loads(body)
        if str(answer["responseStatus"]) != "200" or answer.get("quotaFinished") is True:
            return None
        best = tidy(html.unescape(answer["responseData"]["translatedText"] or ""))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    if best and not _is_fit_to_show(best):
        return None
    offers = list(filter(_is_fit_to_show, [best, *_matches(answer.get("matches"), word)]))
    return min(offers, key=lambda text: repeats(text, word), default=None)


def _matches(matches: object, word: str) -> Iterator[str]:
    """Those of the word itself: "taxi driver" is a match for "taxi" too."""
    for match in matches if isinstance(matches, list) else []:
        with suppress(LookupError, TypeError, AttributeError):
            if repeats(match.get("segment") or word, word):
                yield tidy(html.unescape(match["translation"]))


def _is_fit_to_show(text: str) -> bool:
    is_warning = text.upper().startswith("MYMEMORY WARNING")
    return 0 < len(text) <= _LONGEST_TRANSLATION and text.isprintable() and not is_warning


def repeats(text: str, word: str) -> bool:
    """As "Book." does "BOOK". An accent makes a difference: "hôtel" translates "hotel"."""
    return [*filter(str.isalnum, text.casefold())] == [*filter(str.isalnum, word.casefold())]


class Translator:
    """Asks once for each word, however many players wait, and not again soon after a failure."""

    def __init__(
        self,
        url: str,
        languages: str,
        spellings: Mapping[str, str],
        store: Store,
        clock: Clock,
        notify: Callable[[str], None],
    ) -> None:
        self._url = httpx.URL(url)
        self._languages = languages
        self._spellings = spellings
        self._store = store
        self._clock = clock
        self._notify = notify
        self._lookups: dict[str, tuple[float, asyncio.Task[str | None]]] = {}
        try:
            self._http = httpx.AsyncClient(trust_env=not _is_local(self._url.host))
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            raise PuzzlegenError(
                Notice(
                    "bad-proxy",
                    "the proxy or certificate settings are unusable: {reason}\n"
                    "Correct them, or run with {--translate=false}.",
                    reason=str(error),
                )
            ) from None

    def lookup(self, word: str) -> "asyncio.Task[str | None]":
        now = self._clock()
        self._lookups = {
            each: (asked, task)
            for each, (asked, task) in self._lookups.items()
            if now < asked + RETRY_AFTER or not task.done()
        }
        if word not in self._lookups:
            self._lookups[word] = now, asyncio.create_task(self._translate(word))
        return self._lookups[word][1]

    async def close(self) -> None:
        tasks = [task for _, task in self._lookups.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._http.aclose()

    async def _translate(self, word: str) -> str | None:
        text, written = None, self._spellings.get(word) or word
        with suppress(httpx.HTTPError, OSError):
            async with asyncio.timeout(TRANSLATION_TIMEOUT):
                text = await self._ask(written)
        if text is None:
            self._notify(
                Notice(
                    "no-translation",
                    "No translation came from {host}. Play goes on without it.",
                    host=self._url.host,
                )
            )
        elif not repeats(text, written):
            with suppress(StorageError):  # players can still be told
                self._store.add_translation(word, self._languages, text)
        return text

    async def _ask(self, word: str) -> str | None:
        url = self._url.copy_merge_params({"q": word.lower(), "langpair": self._languages})
        async with self._http.stream("GET", url) as response:
            if response.status_code != httpx.codes.OK:
                return None
            body = b""
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > _LONGEST_RESPONSE:
                    return None
        return translation_in(body, word)


def _is_local(host: str) -> bool:
    """A proxy can't reach this machine's loopback."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
