// The box that is being written in, and how typing moves it.
// With `runsOn`, the last letter of a word leads to the next word that has a gap.

export function createCursor(words, answers, runsOn) {
  let word = words[0];
  let place = 0;
  let finished = null; // the word that the last letter ran on from

  const box = () => word.boxes[place];

  function go(toWord, toBox = toWord.boxes[0]) {
    [word, place, finished] = [toWord, toWord.boxes.indexOf(toBox), null];
  }

  function advance() {
    if (place < word.boxes.length - 1) {
      place++;
      return true;
    }
    const [from, index] = [word, words.indexOf(word)];
    const later = [...words.slice(index + 1), ...words.slice(0, index)];
    const next = runsOn && later.find((each) => !answers.isFilled(each));
    if (!next) return false;
    go(next);
    finished = from;
    return true;
  }

  return {
    word: () => word,
    box,
    go,
    advance,
    hasRunOn: () => finished !== null,
    // A starter letter may be typed, or left out.
    type(letter) {
      finished = null;
      while (answers.isFixed(box())) {
        const isSame = answers.letterIn(box()) === letter;
        if (!advance() || isSame) return;
      }
      answers.write(box(), letter);
      advance();
    },
    erase() {
      const back = finished;
      if (back) go(back, back.boxes[back.boxes.length - 1]);
      if (answers.isFixed(box()) || !answers.letterIn(box())) {
        const before = word.boxes.slice(0, place).filter((each) => !answers.isFixed(each));
        go(word, before.pop());
      }
      answers.write(box(), "");
    },
    bookmark() {
      const saved = [word, place, finished];
      return () => ([word, place, finished] = saved);
    },
  };
}
