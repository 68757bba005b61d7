// The sheet that is being played, and its language.

const phrases = JSON.parse(document.getElementById("phrases").textContent);

// Until it is known, the page speaks the device's language.
export const sheet = { speaks: navigator.language.slice(0, 2) };

export function say(key, values = {}) {
  const book = phrases[sheet.speaks] ?? phrases.en;
  return book[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function small(text) {
  const dotless = sheet.lang === "tr" ? text.replaceAll("I", "ı") : text;
  return dotless.replaceAll("İ", "i").toLowerCase();
}

export const capital = (text) => text.toLocaleUpperCase(sheet.lang === "tr" ? "tr" : "en");

// Letters are kept in capitals, whatever the sheet shows.
export function shown(letters) {
  return sheet.looks.includes("lowercase") ? [...letters].map(small).join("") : letters;
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
