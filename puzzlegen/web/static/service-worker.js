// Keeps one whole version of the site, so that it works offline. The build puts RELEASE first.
/* global RELEASE */

const PREFIX = `puzzlegen ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** A file whose name holds a hash can come from any cache. Others must be this version's. */
async function keep(cache, name) {
  const isHashed = /^(page-|parts\/)/.test(name);
  const kept = isHashed && (await caches.match(name));
  if (kept) return cache.put(name, kept);
  const response = await fetch(name, { cache: isHashed ? "default" : "reload" });
  const isStale =
    name === "index.html" && !(await response.clone().text()).includes(RELEASE.version);
  if (!response.ok || isStale) throw new Error(`${name} is not online yet`);
  return cache.put(name, name.startsWith("parts/") ? unpacked(response) : copied(response));
}

/** Once, here, and not at each visit. The header tells the page's worker. */
function unpacked({ body }) {
  const headers = { "X-Unpacked": "yes" };
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/** A host may have redirected the request, and a page can't open from such a response. */
function copied({ body, headers }) {
  return new Response(body, { headers: { "Content-Type": headers.get("Content-Type") } });
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map((name) => keep(cache, name)));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
