"""Options, declared once: flags, manifest keys, the API's arguments and the web form follow."""

WORDS, PAGE, CLASS = "Words", "Page", "Class"  # groups, beside a kind's own "Puzzle"
