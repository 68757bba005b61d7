"""A newspaper's rules for a grid, and a slow reader of ciphers. Neither uses the filler's code."""

import re


def check_grid(rows):
    """The grid's words, if it keeps every rule."""
    size, text = len(rows), "".join(rows)
    white = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "#"}
    assert all(len(row) == size for row in rows)
    assert [x == "#" for x in text] == [x == "#" for x in reversed(text)]
    assert text.count("#") <= 0.36 * size * size
    reached = [min(white)]
    for x, y in reached:
        reached += {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & white - set(reached)
    assert set(reached) == white
    words = []
    for lines in (rows, ["".join(column) for column in zip(*rows, strict=True)]):
        padded = ["#" * size, *lines, "#" * size]
        for above, line, below in zip(padded, lines, padded[2:], strict=False):
            for run in re.finditer("[^#]{2,}", line):
                crossed = "".join("-x"[above[n] + below[n] != "##"] for n in range(*run.span()))
                assert len(crossed) >= 3 and crossed.count("x") >= len(crossed) // 2
                assert ("-" if size == 5 else "--") not in crossed
                words.append(run[0])
    return words


def readings(words, given, dictionary):
    """Every way to read the words with a letter of its own for each of theirs."""

    def fitted(key, word, other):
        key = dict(key)
        is_consistent = all(key.setdefault(x, y) == y for x, y in zip(word, other, strict=True))
        return key if is_consistent and len(set(key.values())) == len(key) else None

    def extend(key, options):
        options = {word: [x for x in own if fitted(key, word, x)] for word, own in options.items()}
        if not options:
            yield key
            return
        word = min(options, key=lambda word: len(options[word]))
        for other in options.pop(word):
            yield from extend(fitted(key, word, other), options)

    return extend({x: x for x in given}, {word: dictionary.words(len(word)) for word in words})
