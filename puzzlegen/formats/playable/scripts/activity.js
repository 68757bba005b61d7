// One tab: a kind's game, what is kept of it, and the help that it has had.
//
// A kind's script exports play(puzzle, { state, changed, moved }). It keeps its progress in
// `state`, calls changed() after an answer changes and moved() after the cursor does, and returns:
//   element, controls   what goes on the page, and (if anything) in the dock
//   words()             { isFilled, isRight, isRevealed } for each word
//   prompt()            { label, text } of the current word
//   step(by), focus()   go to another word; take the keyboard
//   check()             mark the filled words, unless the game has no wrong answers
//   reveal              { letter(), word() }, each true if it gave anything
//   secret()            the hidden message, if there is one

import { tell } from "./dock.js";
import { make } from "./dom.js";
import { say } from "./sheet.js";
import { recall, remember } from "./storage.js";

const fresh = (restarts) => ({ help: { checks: 0, letter: 0, word: 0, restarts }, state: {} });

export function createActivity(about, play, { refresh, answered, solved }) {
  const stage = make("div.stage");
  const activity = {
    title: about.title,
    element: make("section.activity", {}, make("p.instructions", {}, about.instructions), stage),
  };
  let record = { ...fresh(0), ...recall(about.id) };
  let before;
  let kept;

  function save() {
    remember(about.id, record);
    refresh();
  }

  function begin() {
    activity.game = play(about.puzzle, { state: record.state, changed, moved: refresh });
    stage.replaceChildren(activity.game.element);
    before = activity.tally();
    kept = JSON.stringify(record.state);
  }

  function changed() {
    if (JSON.stringify(record.state) === kept) return refresh();
    kept = JSON.stringify(record.state);
    // A score that is seen and then improved on has served as a check.
    if (record.hasSeenScore) record.help.checks++;
    record.hasSeenScore = false;
    const now = activity.tally();
    answered();
    save();
    if (now.isSolved && !before.isSolved) solved();
    else if (!now.isSolved && now.filled === now.total && before.filled < now.total) {
      tell(say("not_yet"));
    }
    before = now;
  }

  activity.tally = () => {
    const words = activity.game.words();
    const count = (test) => words.filter(test).length;
    return {
      total: words.length,
      filled: count((word) => word.isFilled),
      right: count((word) => word.isRight),
      score: count((word) => word.isRight && !word.isRevealed),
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
    save();
    tell(say("verdict", { right, wrong: filled - right }));
  };

  activity.reveal = (what) => {
    if (!activity.game.reveal[what]()) return tell(say("nothing_to_reveal"));
    record.help[what]++;
    changed();
  };

  activity.noteScoreSeen = () => {
    const { filled, isSolved } = activity.tally();
    record.hasSeenScore = Boolean(activity.game.check) && filled > 0 && !isSolved;
    save();
  };

  activity.restart = () => {
    record = fresh(record.help.restarts + 1);
    begin();
    save();
  };

  begin();
  return activity;
}
