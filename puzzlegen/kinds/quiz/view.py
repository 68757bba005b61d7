"""What a test shows."""

from itertools import groupby

from puzzlegen.kinds.quiz.rules import Question, Quiz, hint
from puzzlegen.printing.style import Style
from puzzlegen.view import Choice, Fields, Line, Row, Rows, Text, View, bank_of, present
from puzzlegen.words.clues import BLANK, around_the_word


def view(quiz: Quiz, style: Style) -> View:
    def side(word: Question, which: str) -> str:
        return word.printed(style.lowercase) if which == "word" else word.clue

    longest = max(len(word.sought) for word in quiz.words if word.wanted == quiz.words[0].wanted)

    def row(number: int, word: Question) -> Row:
        is_word, clue = word.wanted == "word", hint(word, quiz.words)
        prompt = word.noted(side(word, "clue" if is_word else "word"))
        answer = side(word, word.wanted)
        if word.asks == "gap":
            prompt, answer = BLANK.join(around_the_word(word)), answer[len(word.article) :]
        filled: Line | Choice
        if word.asks == "choose":
            options = tuple(side(quiz.words[place], word.wanted) for place in word.choices)
            filled = Choice(options, word.choices.index(number - 1))
        else:
            start = answer[: len(word.article) * (word.asks != "gap") + word.begins] * bool(
                word.begins
            )
            # Lines of one length say nothing of their answers.
            filled = Line(
                answer,
                letters=min(longest, 14) if is_word else 24,
                start=start,
                has_guides=style.age == "young",
            )
        picture = word.picture * (is_word and word.asks != "gap")
        return Row(str(number), (Text(prompt), filled), clue=clue, picture=picture)

    numbered = enumerate(quiz.words, 1)
    sections = (
        Rows(tuple(row(*each) for each in own), style.say(f"{asks}_{wanted}"), look="marked")
        for (asks, wanted), own in groupby(numbered, lambda x: (x[1].asks, x[1].wanted))
    )
    written = [x for x in quiz.words if quiz.bank and x.asks != "choose" and x.wanted == "word"]
    return View(
        title=style.say("title"),
        version=quiz.version,
        instructions=style.say("instructions"),
        how_to=style.say("instructions"),
        parts=present(
            bank_of(written if written[1:] else (), style.say("word_bank"), style.lowercase),
            *sections,
            Fields((style.label("total", f"____ / {len(quiz.words)}"),)),
        ),
    )
