// Her work, kept in her browser. IndexedDB has room for a class set and a font.

const STORE = "work";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

/** What was kept. `onFailure` is called whenever the browser will keep no more. */
export async function recall(onFailure) {
  try {
    const opening = indexedDB.open("puzzlegen");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await result(opening);
    database.onabort = onFailure;
    database.onclose = () => {
      database = undefined;
      onFailure();
    };
    return (await result(database.transaction(STORE).objectStore(STORE).get(STORE))) ?? {};
  } catch {
    onFailure();
    return {};
  }
}

/** All of it at once, so that two tabs can't leave a mixture. */
export function keep(work) {
  const writing = database?.transaction(STORE, "readwrite");
  writing?.objectStore(STORE).put(work, STORE);
  writing?.commit();
}
