// One tab: its game, what is kept of it, and the help that it has had.
//
// A game is made by game(scene, { state, changed, moved }). It keeps its progress in `state`,
// calls changed() after an answer changes and moved() after the cursor does, and has:
//   controls            what goes in the dock, if anything
//   words()             { label, answer, text, isFilled, isRight, isRevealed } for each question:
//                       `answer` is what questions.py marks, and `text` is for people
//   prompt()            { label, clue, picture } of the current word
//   step(by), focus()   go to another word; take the keyboard
//   check()             mark the filled words, unless the game has no wrong answers
//   reveal              { letter(), word() }, each true if it gave anything

import { boxGame } from "./boxes.js";
import { tell } from "./dock.js";
import { askingFirst, icon, make } from "./dom.js";
import { formGame } from "./form.js";
import { pairsGame } from "./pairs.js";
import { createScene } from "./scene.js";
import { searchGame } from "./search.js";
import { say } from "./sheet.js";

const GAMES = { boxes: boxGame, search: searchGame, pairs: pairsGame, form: formGame };
const HANDED_IN = "handed-in";

export function createActivity(about, store, { refresh, answered, solved, reopen }) {
  const activity = { id: about.id, title: about.title, element: make("section.activity") };
  // `revealed` lists questions. Like the help, it outlasts a fresh start.
  const help = { checks: 0, letter: 0, word: 0, restarts: 0, changes: 0 };
  const record = { help, revealed: [], state: {}, ...store.recall(about.id) };
  let scene;
  let before;
  let kept;

  const handedIn = () => store.recall(HANDED_IN) ?? [];
  const awaited = () => about.after.filter(([id]) => !handedIn().includes(id));

  function save() {
    store.remember(about.id, record);
    refresh();
  }

  function begin() {
    scene = createScene(about);
    activity.game = GAMES[about.game](scene, { state: record.state, changed, moved: refresh });
    activity.secret = scene.secret;
    before = activity.tally();
    kept = JSON.stringify(record.state);
  }

  function changed() {
    if (JSON.stringify(record.state) === kept) return refresh();
    kept = JSON.stringify(record.state);
    if (record.hasSeenScore) record.help.changes++;
    record.hasSeenScore = false;
    const now = activity.tally();
    record.revealed = now.revealed;
    answered();
    save();
    const isNewlyFull = now.filled === now.total && before.filled < now.total;
    if (now.isSolved && !before.isSolved) solved();
    else if (!now.isSolved && isNewlyFull && !activity.game.isQuiet) tell(say("not_yet"));
    before = now;
  }

  // A tab that shows words opens only when those that hide them can no longer be changed.
  function closedCard() {
    const card = (...parts) => make("div.closed", {}, icon("lock"), ...parts);
    if (handedIn().includes(about.id)) return card(make("p", {}, say("handed_in")));
    const handIn = () => {
      store.remember(HANDED_IN, [...handedIn(), ...awaited().map(([id]) => id)]);
      reopen();
    };
    const titles = awaited().map(([, title]) => title);
    return card(
      make("p", {}, say("opens_after", { titles: titles.join(", ") })),
      askingFirst(make("button", {}, say("hand_in")), say("sure_to_hand_in"), handIn),
    );
  }

  activity.isOpen = () => !awaited().length && !handedIn().includes(about.id);

  activity.show = (isCurrent) => {
    const instructions = make("p.instructions", {}, about.instructions);
    const parts = activity.isOpen() ? [instructions, scene.element] : [closedCard()];
    activity.element.hidden = !isCurrent;
    activity.element.replaceChildren(...(isCurrent ? parts : []));
  };

  activity.tally = () => {
    const words = activity.game.words();
    const count = (test) => words.filter(test).length;
    const isRevealed = (index) => words[index].isRevealed || record.revealed.includes(index);
    return {
      words,
      total: words.length,
      filled: count((word) => word.isFilled),
      right: count((word) => word.isRight),
      score: count((word, index) => word.isRight && !isRevealed(index)),
      revealed: [...words.keys()].filter(isRevealed),
      isSolved: words.every((word) => word.isRight),
      help: record.help,
    };
  };

  activity.check = () => {
    const { filled, right, isSolved } = activity.tally();
    if (!filled) return tell(say("nothing_to_check"));
    if (!isSolved) record.help.checks++;
    record.hasSeenScore = false;
    activity.game.check();
    kept = JSON.stringify(record.state);
    save();
    tell(say("verdict", { right, wrong: filled - right }));
  };

  activity.reveal = (what) => {
    if (!activity.game.reveal[what]()) return tell(say("nothing_to_reveal"));
    record.help[what]++;
    changed();
  };

  // A score that is seen and then improved on is help too.
  activity.noteScoreSeen = () => {
    const { filled, isSolved } = activity.tally();
    record.hasSeenScore = Boolean(activity.game.check) && filled > 0 && !isSolved;
    save();
  };

  activity.restart = () => {
    Object.assign(record, { state: {}, hasSeenScore: false });
    record.help.restarts++;
    begin();
    save();
  };

  begin();
  return activity;
}
