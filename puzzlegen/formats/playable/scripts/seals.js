// A seal has a question's answers or, where there is no Reveal, their hashes. See questions.py.
// SHA-256 is written out, because a page from plain HTTP is given no crypto.subtle.

import { sheet, small } from "./sheet.js";

const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) {
  if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
}
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  ROUNDS.forEach((constant, i) => {
    if (i >= 16) {
      const [x, y] = [words[i - 15], words[i - 2]];
      const mixed =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      words[i] = (words[i - 16] + words[i - 7] + mixed) | 0;
    }
    const choice = (e & f) ^ (~e & g);
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + constant + words[i];
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return [a, b, c, d, e, f, g, h].map((word, i) => (word + state[i]) | 0);
}

export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let block = 0; block < padded.length; block += 64) {
    state = compress(
      state,
      Array.from({ length: 16 }, (_, i) => view.getInt32(block + 4 * i)),
    );
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

export function folded(text) {
  const plain = small(text.normalize("NFC")).replace(/[‘’ʼ]/g, "'");
  return plain
    .replace(/[¿?¡!.,]/g, "")
    .trim()
    .replace(/\s+/g, " ");
}

export function fits({ salt, answers }, answer) {
  if (sheet.canReveal) return answers.some((each) => folded(each) === folded(answer));
  const digest = sha256(`${salt}:${folded(answer)}`);
  return answers.some((hash) => digest.startsWith(hash));
}
