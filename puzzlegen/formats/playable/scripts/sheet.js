// The sheet that this file holds, and its language.

export const sheet = JSON.parse(document.getElementById("sheet").textContent);

export function say(key, values = {}) {
  return sheet.phrases[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// Letters are kept in capitals, whatever the sheet shows.
export function shown(letters) {
  const isLowercase = document.documentElement.classList.contains("lowercase");
  return isLowercase ? [...letters].map((letter) => letter.toLowerCase()).join("") : letters;
}
