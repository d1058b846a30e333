// Keeps one whole version of the site for offline play.
//
// Every file but the few at the top lives in a folder named after its contents, and each folder
// has a cache of its own. So versions cannot mix, and an unchanged folder is never fetched again.

import { absolute, CACHE_PREFIX, fetchFile, keep, kept } from "./boot/files.js";
import { unpack } from "./boot/xz.js";

const FILES = self.lascaFiles; // The build puts the list before this script.
const FILE_AT = new Map(FILES.map((file) => [absolute(file.path), file]));
const CACHES = new Set(FILES.map((file) => CACHE_PREFIX + file.cache));

async function fetchAndKeep(file, cache) {
  await keep(file, await fetchFile(file, unpack, { cache }));
}

async function obtain(file) {
  if (!(await kept(file))) {
    // The browser may have the file from the page's own download, but under a name that lasts
    // from version to version its copy may be stale.
    const afresh = () => fetchAndKeep(file, "reload");
    const isNamedByContents = file.path.startsWith(file.cache);
    await (isNamedByContents ? fetchAndKeep(file, "force-cache").catch(afresh) : afresh());
  }
  return kept(file);
}

// If a file is missing or wrong this version is not installed, and what it did fetch waits for the
// next try. Activating any version sweeps up.
const install = () => Promise.all(FILES.map(obtain));

async function activate() {
  // A still newer version may be filling caches of its own. It will sweep up in its turn.
  for (const name of registration.installing ? [] : await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && !CACHES.has(name)) await caches.delete(name);
  }
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", ({ data }) => data === "update" && skipWaiting());
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = FILE_AT.get(origin + pathname.replace(/\/$/, "/index.html"));
  if (file && event.request.method === "GET") {
    event.respondWith(obtain(file).catch(() => fetch(event.request)));
  }
});
