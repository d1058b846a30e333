// Keeps one whole version of the site for offline play. The build fills in SITE.
//
// Every file but the few at the top lives in a folder named after its contents, and each folder
// has a cache of its own. So versions cannot mix, and an unchanged folder is never fetched again.
const SITE = $site; // {cache: {path: integrity}}

// All of one person's GitHub Pages sites share an origin, and so its caches.
const PREFIX = `lasca ${registration.scope} `;
const absolute = (path) => new URL(path, registration.scope).href;
const NAMED_BY_CONTENTS = /^\w+-[0-9a-f]+\//;
const CACHE_OF = new Map(
  Object.entries(SITE).flatMap(([name, files]) =>
    Object.keys(files).map((path) => [absolute(path), name]),
  ),
);

async function fetchExactly(path, integrity) {
  // The browser usually has the file from the page's own download, but under a name that
  // lasts from version to version its copy may be stale.
  const request = (cache) => fetch(path, { integrity, cache });
  const response = await (NAMED_BY_CONTENTS.test(path)
    ? request("force-cache").catch(() => request("reload"))
    : request("reload"));
  // A page may not be served from a response that was redirected, as some hosts do with index.html.
  return response.redirected ? new Response(response.body, response) : response;
}

async function keep(name, path) {
  const cache = await caches.open(PREFIX + name);
  if (!(await cache.match(path))) await cache.put(path, await fetchExactly(path, SITE[name][path]));
  return cache.match(path);
}

async function install() {
  // If a file is missing or wrong this version is not installed, and what it did fetch waits for
  // the next try. Activating any version sweeps up.
  const names = Object.keys(SITE);
  await Promise.all(names.flatMap((name) => Object.keys(SITE[name]).map((path) => keep(name, path))));
}

async function activate() {
  // A still newer version may be filling caches of its own. It will sweep up in its turn.
  for (const name of registration.installing ? [] : await caches.keys()) {
    if (name.startsWith(PREFIX) && !(name.slice(PREFIX.length) in SITE)) await caches.delete(name);
  }
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", ({ data }) => data === "update" && skipWaiting());
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const name = CACHE_OF.get(address);
  if (name && event.request.method === "GET") {
    const path = address.slice(registration.scope.length);
    event.respondWith(keep(name, path).catch(() => fetch(event.request)));
  }
});
