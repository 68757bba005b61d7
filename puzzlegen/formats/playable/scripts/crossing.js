// How the cursor moves in a grid whose words cross.

export function crossingRules({ grid: { squares }, words }, { cursor, select }) {
  let hasBegun = false; // the first tap of all is never a second one

  function enter(square, way) {
    select(square.words[way] ?? square.words.across ?? square.words.down, square);
  }

  function turn() {
    if (cursor.box().words) enter(cursor.box(), cursor.word().way === "across" ? "down" : "across");
  }

  // An arrow first turns to its own direction, and then moves, over any gap.
  function arrow(across, down) {
    const way = across ? "across" : "down";
    if (cursor.word().way !== way && cursor.box().words?.[way]) return turn();
    let { column, row } = cursor.box();
    let square = {};
    while (square && !square.words) square = squares[(row += down)]?.[(column += across)];
    if (square) enter(square, way);
  }

  // A square where one word starts is most likely tapped for that word.
  function tap(square) {
    const starting = Object.values(square.words).filter((word) => word.boxes[0] === square);
    const isOnWord = hasBegun && cursor.word().boxes.includes(square);
    if (hasBegun && square === cursor.box()) turn();
    else enter(square, (starting.length === 1 && !isOnWord ? starting[0] : cursor.word()).way);
    hasBegun = true;
  }

  for (const square of squares.flat().filter(({ words }) => words)) {
    square.element.addEventListener("click", () => tap(square));
  }
  for (const word of words) {
    word.element.addEventListener("click", () => {
      select(word);
      hasBegun = true;
    });
  }
  const surroundings = ({ boxes }) => [boxes[boxes.length - 1].element, boxes[0].element];
  return { arrow, turn, surroundings };
}
