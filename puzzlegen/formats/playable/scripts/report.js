// The result as text: lines for people, and then the code that results.py reads.

import { sha256 } from "./seals.js";
import { say, sheet } from "./sheet.js";

// In the order that the code has them.
const HELP = {
  checks: "checks",
  letter: "letters_revealed",
  word: "words_revealed",
  restarts: "restarts",
  changes: "changes",
};
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

export function helpTaken(help) {
  const used = Object.keys(HELP).filter((what) => help[what]);
  return used.map((what) => `${say(HELP[what])}: ${help[what]}`).join(", ") || say("no_help");
}

function codeOf(value) {
  const json = JSON.stringify(value);
  const bytes = new TextEncoder().encode(json + sha256(json).slice(0, 8));
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  const letters = bits.replace(/.{1,5}/g, (five) => BASE32[parseInt(five.padEnd(5, "0"), 2)]);
  return `[PUZZLEGEN-1\n${letters.replace(/.{1,40}/g, "$&\n")}0-END]`;
}

export function reportOf(pupil, activities) {
  const now = new Date();
  const date = now.toLocaleString(sheet.speaks, { dateStyle: "medium", timeStyle: "short" });
  const name = [pupil, sheet.code].filter(Boolean).join(", ");
  const lines = [sheet.title, `${say("name")}: ${name}`, `${say("date")}: ${date}`];
  const played = activities.map((activity) => {
    const { words, score, total, help, revealed } = activity.tally();
    lines.push("", `${activity.title}: ${score} / ${total} (${helpTaken(help)})`);
    // The labels of a tab that is still closed might be its words.
    const listed = words.some(({ answer }) => answer) ? words : [];
    listed.forEach(({ label, answer, text }, index) => {
      const remark = revealed.includes(index) ? ` (${say("revealed")})` : "";
      lines.push(`${label || index + 1}: ${answer ? text : "–"}${remark}`);
    });
    const counts = Object.keys(HELP).map((what) => help[what]);
    return [activity.id, counts, words.map(({ answer }) => answer), revealed];
  });
  const code = codeOf([pupil, sheet.title, now.getTime(), -now.getTimezoneOffset(), played]);
  return [...lines, "", code, ""].join("\n");
}
