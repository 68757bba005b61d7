// Her work in her browser, as values under paths such as "list/ID/entries". A change writes only
// its own paths, and other tabs hear of it, so no tab can overwrite what another has entered.

const STORE = "work";
const FOR_THIS_TAB = `puzzlegen ${location.pathname.replace(/index\.html$/, "")} `;

const tabs = new BroadcastChannel("puzzlegen");

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database, fail;

/** `onFailure` is called whenever the browser will keep no more. */
export async function openStorage(onFailure, onNews) {
  fail = onFailure;
  tabs.onmessage = ({ data }) => onNews(data);
  try {
    const opening = indexedDB.open("puzzlegen");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await result(opening);
    database.onabort = fail;
    database.onclose = () => {
      database = undefined;
      fail();
    };
  } catch {
    fail();
  }
}

export async function lasting() {
  if (!database) return {};
  const store = database.transaction(STORE).objectStore(STORE);
  const [paths, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
  return Object.fromEntries(paths.map((path, at) => [path, values[at]]));
}

/** A value that is undefined is removed. */
export function keepLasting(values) {
  if (!Object.keys(values).length) return;
  const writing = database?.transaction(STORE, "readwrite");
  for (const [path, value] of Object.entries(values)) {
    if (value === undefined) writing?.objectStore(STORE).delete(path);
    else writing?.objectStore(STORE).put(value, path);
  }
  writing?.commit();
}

export function tellOtherTabs(values) {
  if (Object.keys(values).length) tabs.postMessage(values);
}

/** What lasts through a reload, and goes with the tab. */
export function passing() {
  try {
    const own = Object.entries(sessionStorage).filter(([key]) => key.startsWith(FOR_THIS_TAB));
    return Object.fromEntries(own.map(([x, y]) => [x.slice(FOR_THIS_TAB.length), JSON.parse(y)]));
  } catch {
    return {};
  }
}

export function keepPassing(values) {
  for (const [path, value] of Object.entries(values)) {
    try {
      sessionStorage.removeItem(FOR_THIS_TAB + path);
      if (value !== undefined) sessionStorage.setItem(FOR_THIS_TAB + path, JSON.stringify(value));
    } catch {
      fail();
    }
  }
}
