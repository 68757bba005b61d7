"""A round's word in another language, from MyMemory."""

import asyncio
import html
import json
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import httpx

from puzzlegen.errors import PuzzlegenError
from puzzlegen.server.events import Clock
from puzzlegen.server.protocol import TRANSLATION_TIMEOUT
from puzzlegen.server.store import StorageError, Store
from puzzlegen.text import tidy

RETRY_AFTER = 300.0

_LONGEST_RESPONSE = 256 * 1024
_LONGEST_TRANSLATION = 100


def translation_in(body: bytes) -> str | None:
    """The translation in the body of an HTTP 200, which may well be a failure in disguise."""
    try:
        answer = json.loads(body)
        if str(answer["responseStatus"]) != "200" or answer.get("quotaFinished") is True:
            return None
        found = (answer["responseData"]["translatedText"] or "").strip()
        text = tidy(html.unescape(found or answer["matches"][0]["translation"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    if text.upper().startswith("MYMEMORY WARNING") or not text.isprintable():
        return None
    return text if 0 < len(text) <= _LONGEST_TRANSLATION else None


class Translator:
    """Asks once for each word, however many players wait, and not again soon after a failure."""

    def __init__(
        self, url: str, languages: str, store: Store, clock: Clock, notify: Callable[[str], None]
    ) -> None:
        self._url = httpx.URL(url)
        self._languages = languages
        self._store = store
        self._clock = clock
        self._notify = notify
        self._lookups: dict[str, tuple[float, asyncio.Task[str | None]]] = {}
        try:
            self._http = httpx.AsyncClient(trust_env=not _is_local(self._url.host))
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            raise PuzzlegenError(
                f"the proxy or certificate settings are unusable: {error}\n"
                "Correct them, or run with --no-translate."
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
        text = None
        with suppress(httpx.HTTPError, OSError):
            async with asyncio.timeout(TRANSLATION_TIMEOUT):
                text = await self._ask(word)
        if text is None:
            self._notify(f"No translation came from {self._url.host}. Play goes on without it.")
        else:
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
        return translation_in(body)


def _is_local(host: str) -> bool:
    """A proxy can't reach this machine's loopback."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
