"""A whole list accounted for, and as a CSV file that reads back the same and opens safely."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from puzzlegen.notices import Notify
from puzzlegen.words.listed import as_listed
from puzzlegen.words.loading import finished
from puzzlegen.words.options import CLEAN_HEADER, ReadOptions
from puzzlegen.words.reading.model import Item, LeftOut, Reading
from puzzlegen.words.spreadsheet import csv_of
from puzzlegen.words.taking.offers import check_items, chosen
from puzzlegen.words.word import Word
from puzzlegen.words.written import IMAGE_FILE


class Account(NamedTuple):
    words: dict[tuple[int, int], Word]  # by their line's number and their own
    changed: list[LeftOut]
    left_out: list[LeftOut]


def account_of(reading: Reading, options: ReadOptions, notify: Notify) -> Account:
    """A word may come again in another week, and an image file keeps its name."""
    groups: defaultdict[str, list[tuple[int, Item]]] = defaultdict(list)
    for place, item in enumerate(chosen(reading, options.only)):
        groups[item.group].append((place, item))
    words, changed, left_out = {}, list[LeftOut](), list(reading.left_out)
    for group in groups.values():
        files = {n: x.picture for n, x in group if x.picture and IMAGE_FILE.fullmatch(x.picture)}
        items = [item._replace(picture="") if n in files else item for n, item in group]
        for (place, item), found in zip(group, check_items(items, options), strict=True):
            if word := found.word:
                words[place] = item, replace(word, picture=files[place]) if place in files else word
            if found.problem:
                line = LeftOut(item.number, item.text or item.clue, found.problem)
                (changed if word else left_out).append(line)
    places, most = sorted(words), options.max_words or len(words)
    left_out += [LeftOut(*words[n][0][:2], f"it is after the first {most}") for n in places[most:]]
    taken = finished([words[place][1] for place in places[:most]], options, notify)
    keys = ((words[place][0].number, place) for place in places)
    return Account(dict(zip(keys, taken, strict=False)), sorted(changed), sorted(left_out))


def loses_nothing(old: bytes, new: bytes) -> bool:
    """Whether a new list may replace the old, to which a teacher may have added her clues."""
    return set(old.splitlines()) <= set(new.splitlines())


def clean_list(words: Iterable[Word]) -> bytes:
    rows = ((as_listed(x), x.clue, x.sentence, x.picture, x.group) for x in words)
    return csv_of([CLEAN_HEADER, *rows])
