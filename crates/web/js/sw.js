// The service worker. It keeps one whole version of the site, and answers from that alone.
// The build puts `VERSION` and `FILES`, the paths within the site, before this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Other sites, or other arcades, may share the origin.
const family = `oraksil ${root} `;
const cacheName = family + VERSION;

/** @type {(path: string) => boolean} */
const isAsset = (path) => path.startsWith("assets/");

/** @type {(path: string) => Promise<Response>} */
const download = async (path) => {
  // An asset's name holds its hash, so a copy from an earlier version is the same file.
  const kept = isAsset(path) && (await caches.match(root + path));
  if (kept) return kept;
  const response = await fetch(root + path, { cache: isAsset(path) ? "default" : "no-cache" });
  if (!response.ok || response.redirected) throw new Error(`${path}: ${response.status}`);
  if (!isAsset(path)) {
    // The host may have moved on to yet another version, or be only half way to this one.
    const named = (await response.clone().text()).match(/assets\/[\w.-]+/g) ?? [];
    if (!named.every((asset) => FILES.includes(asset))) throw new Error(`${path} is of another version`);
  }
  return response;
};

const install = async () => {
  const isNew = !(await caches.has(cacheName));
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(FILES.map(async (path) => cache.put(root + path, await download(path))));
  } catch (error) {
    if (isNew) await caches.delete(cacheName);
    throw error;
  }
};

const activate = async () => {
  // The version before this one stays: a game in another tab may still ask for its coach.
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const older = names.filter((name) => name !== cacheName).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
};

/** @type {(path: string, request: Request) => Promise<Response>} */
const answer = async (path, request) => {
  const where = isAsset(path) ? {} : { cacheName };
  const kept = await caches.match(root + path, { ...where, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
};

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends this when it is between games.
worker.addEventListener("message", () => worker.skipWaiting());

// Whatever is not a file of the site, the API above all, is left to the network.
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(root)) return;
  const path = (origin + pathname).slice(root.length).replace(/(^|\/)index\.html$/, "$1");
  if (isAsset(path) || FILES.includes(path)) {
    event.respondWith(answer(path, event.request));
  } else if (FILES.includes(`${path}/`)) {
    event.respondWith(Response.redirect(`${root}${path}/${search}`, 308));
  }
});
