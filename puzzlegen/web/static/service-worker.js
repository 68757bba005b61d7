// Keeps one whole version of the site, so that it works offline. The build puts RELEASE first.
/* global RELEASE */

const PREFIX = `puzzlegen ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** A file whose name holds a hash can come from any cache. Others must be this version's. */
async function keep(cache, name) {
  const isHashed = /^(page-|parts\/)/.test(name);
  const kept = isHashed && (await caches.match(name));
  const response = kept || (await fetch(name, { cache: isHashed ? "default" : "reload" }));
  const body = await response.blob();
  const isStale = name === "index.html" && !(await body.text()).includes(RELEASE.version);
  if (!response.ok || isStale) throw new Error(`${name} is not online yet`);
  // A copy, since a host may have redirected the request, and a page can't open from that.
  await cache.put(name, new Response(body, { headers: { "Content-Type": body.type } }));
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
