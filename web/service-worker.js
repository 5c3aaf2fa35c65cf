// Keeps one whole version of the site for offline play. The builder puts the constant `release` before this file:
// the version, and the SHA-256 by relative URL of the files that start the app, the engine's tables and the languages.
//
// Pages of every earlier version talk to this worker, so three things never change: this file's name, the form of
// the cache names, and the messages {language: CODE}, "activate" and "check", the last with the answer {cached, whole}.

const home = registration.scope;

// A URL holds no space, so the prefix of /app/ is not a prefix of the names of /app/beta/.
const cachePrefix = `double-corner ${home} `;
const cacheName = cachePrefix + release.version;

/** @type {(path: string) => string} */
const absolute = (path) => new URL(path, home).href;

const appFiles = Object.keys(release.files).map(absolute);
const tables = Object.keys(release.tables).map(absolute);
const languages = Object.keys(release.languages).map(absolute);

/** @type {Map<string, string>} */
const hashes = new Map(
  Object.entries({ ...release.files, ...release.tables, ...release.languages }).map(([path, hash]) => [absolute(path), hash]),
);

/** @returns {Promise<string[]>} this app's caches, oldest first */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/**
 * Returns the content of a response if it is what this version expects at the URL. The copy has no redirect, which
 * could not answer a navigation, and no Vary header, which could hide it in the cache.
 * @param {string} url
 * @param {Response | undefined} response
 * @returns {Promise<Response | undefined>}
 */
async function verified(url, response) {
  if (!response?.ok) {
    return undefined;
  }
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const type = url.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  const headers = { "Content-Type": type ?? "", "Offline-Copy": "1" };
  return hash === hashes.get(url) ? new Response(content, { headers }) : undefined;
}

/**
 * Finds a file of this version: on the device if an exact copy is there, or else on the server, past the HTTP cache.
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function obtain(url) {
  const sources = [
    ...(await ownCaches()).map((name) => () => caches.match(url, { cacheName: name })),
    () => fetch(url, { cache: "only-if-cached", mode: "same-origin" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const file = await source()
      .then((response) => verified(url, response))
      .catch(() => undefined);
    if (file) {
      return file;
    }
  }
  throw new Error(`${url} is unreachable, or does not belong to version ${release.version}`);
}

/**
 * @param {string[]} urls
 * @returns {Promise<string[]>} those of which this version's cache has no exact copy
 */
async function lacking(urls) {
  const missing = [];
  for (const url of urls) {
    const copy = caches.match(url, { cacheName }).then((response) => verified(url, response));
    if (!(await copy.catch(() => undefined))) {
      missing.push(url);
    }
  }
  return missing;
}

/**
 * Puts files in this version's cache. It stores nothing until every missing one is in hand, and the page last.
 * @param {string[]} urls
 */
async function fill(urls) {
  const missing = await lacking(urls);
  missing.sort((a, b) => Number(a === home) - Number(b === home));
  const files = await Promise.all(missing.map(obtain));
  const cache = await caches.open(cacheName);
  for (const [i, url] of missing.entries()) {
    await cache.put(url, files[i]);
  }
}

/** @type {(url: string) => string} */
const withoutHash = (url) => url.slice(0, url.lastIndexOf("-"));

/** @returns {Promise<string[]>} this version's files of the languages that an earlier one has kept */
async function languagesInUse() {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return languages.filter((url) => kept.flat().some((request) => withoutHash(request.url) === withoutHash(url)));
}

/**
 * A first version leaves the tables to the engine's worker, which shows their progress. An update brings its own, and
 * the player's language, because the player may accept it with no connection.
 */
async function install() {
  return fill(registration.active ? [...appFiles, ...tables, ...(await languagesInUse())] : appFiles);
}

/** Drops earlier versions. A later cache is left alone: the next version may be filling it at this moment. */
async function takeOver() {
  const names = await ownCaches();
  const earlier = names.filter((_, i) => i < names.indexOf(cacheName));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * Mends whatever the browser or another app has deleted or damaged of the files that start the app. Then tells a page
 * which version can start offline, if any, and whether its tables are there too.
 * @param {Client} page
 */
async function check(page) {
  try {
    await fill(appFiles);
    page.postMessage({ cached: release.version, whole: (await lacking(tables)).length === 0 });
  } catch (error) {
    console.warn("Double Corner is not available offline:", error);
    page.postMessage({ cached: null, whole: false });
  }
}

/**
 * @param {Request} request
 * @returns {string} the URL under which the requested file would be cached
 */
function cacheKey(request) {
  const { origin, pathname } = new URL(request.url);
  return origin + pathname === `${home}index.html` ? home : origin + pathname;
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** Checks take turns, so that the last answer is about the latest state of the cache. */
let checks = Promise.resolve();

addEventListener("message", (event) => {
  if (event.data === "activate") {
    event.waitUntil(skipWaiting());
  } else if (event.data === "check") {
    checks = checks.then(() => check(event.source));
    event.waitUntil(checks);
  } else if (event.data.language) {
    const wanted = languages.filter((url) => withoutHash(url) === absolute(`languages/${event.data.language}`));
    checks = checks.then(() => fill(wanted)).catch(console.warn);
    event.waitUntil(checks);
  }
});

// The scope also covers any app further down the path, so only this version's own files are answered. The engine's
// worker reads its tables from the cache itself.
addEventListener("fetch", (event) => {
  const url = cacheKey(event.request);
  if (event.request.method === "GET" && (appFiles.includes(url) || languages.includes(url))) {
    const cached = caches.match(url, { cacheName }).catch(() => undefined);
    event.respondWith(cached.then((file) => file ?? fetch(event.request)));
  }
});
