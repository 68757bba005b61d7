"""Name the pictures of words/data/pictures/en.txt in our other languages, from Unicode CLDR.

    apt-get install unicode-cldr-core && python -m scripts.name_pictures

CLDR's name may say more than a child would: "grüner Apfel". So a picture also gets the keyword
that CLDR gives to the same emoji as it gives our English word: "Apfel" goes where "apple" does.
"""

import tomllib
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from puzzlegen.words.languages import language_codes
from puzzlegen.words.pictures import FOLDER, HOMOGRAPH, pictures

CLDR = Path("/usr/share/unicode/cldr/common/annotations")
ADDED = tomllib.loads(Path(__file__).with_name("picture_names.toml").read_text("utf-8"))
LEAST_OVERLAP = 0.5
# Read by eye: the pictures whose keywords are mostly beside the point, and other stray words.
NO_KEYWORD = "🐚🍀🌽🍗🍟🍮☕🧃🍽🍴🍳🗼🛤⚡🏓🥋🎯🔌📫❓🎅💎🔱🤒💪👏⛳🏑🔩"
STRAYS = """
ağ blåser bourgeon cocinar dostawczy échec element entree gece ingepakt insecto inslagen ombrellone
paisaje parasol pişirme pupazzo Tokyo γενεθλίων
"""


class Annotations:
    def __init__(self, code: str) -> None:
        self.names: dict[str, str] = {}
        self.emoji_of: dict[str, set[str]] = defaultdict(set)
        for each in ElementTree.parse(CLDR / f"{code}.xml").iter("annotation"):
            emoji, text = each.attrib["cp"], (each.text or "").replace("’", "'")
            if each.get("type") == "tts":
                self.names[emoji] = text
            else:
                for keyword in text.split(" | "):
                    self.emoji_of[keyword].add(emoji)

    def counterpart(self, emoji: str, wanted: set[str]) -> str:
        """The one word of an emoji's name that best fits a set of emoji, if there is one."""
        name = self.names[emoji].lower()
        overlap = {
            keyword: len(found & wanted) / len(found | wanted)
            for keyword, found in self.emoji_of.items()
            if emoji in found and keyword.isalpha() and keyword.lower() in name
        }
        best = [x for x in overlap if overlap[x] == max(*overlap.values(), LEAST_OVERLAP)]
        return best[0] if len(best) == 1 else ""


def rows(foreign: Annotations, english: Annotations, added: str) -> list[str]:
    ours = defaultdict(list)
    for word, emoji in pictures("en").items():
        ours[emoji].append(word.removesuffix(HOMOGRAPH))
    is_plain = {emoji: english.names[emoji].lower() in words for emoji, words in ours.items()}
    emoji_of: dict[str, str] = {}
    for emoji in sorted(ours, key=is_plain.__getitem__, reverse=True):
        if is_plain[emoji] or foreign.names[emoji].isalpha():
            emoji_of.setdefault(foreign.names[emoji], emoji)
    for emoji, words in ours.items():
        for word in words * (not is_plain[emoji] and emoji not in NO_KEYWORD):
            emoji_of.setdefault(foreign.counterpart(emoji, english.emoji_of[word]), emoji)
    for each in added.split():
        emoji_of.setdefault(each[1:], each[0])
    for stray in ("", *STRAYS.split()):
        emoji_of.pop(stray, None)
    named = {emoji: [x for x in emoji_of if emoji_of[x] == emoji] for emoji in ours}
    return ["|".join([emoji, *names]) + "\n" for emoji, names in named.items() if names]


if __name__ == "__main__":
    for code in set(language_codes()) - {"en"}:
        text = "".join(rows(Annotations(code), Annotations("en"), ADDED[code]))
        (FOLDER / f"{code}.txt").write_text(text, "utf-8")
