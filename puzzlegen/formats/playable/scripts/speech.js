// The device's own voice. Any other would send the words to a server.

import { sheet } from "./sheet.js";

const RATE = 0.85;

const voices = () => window.speechSynthesis?.getVoices() ?? [];
voices(); // some browsers load them only once they are asked

// It calls `instead` if there is no voice for the language, or the voice fails.
export function sayAloud(text, instead) {
  const fitting = voices().filter((x) => x.localService && x.lang.split(/[-_]/)[0] === sheet.lang);
  const rank = (voice) => 2 * voice.default + (voice.lang === navigator.language);
  const [voice] = fitting.sort((a, b) => rank(b) - rank(a));
  if (!voice) return instead();
  const onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || instead();
  const settings = { voice, lang: voice.lang, rate: RATE, onerror };
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
}
