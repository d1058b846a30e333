// Fetching the site's files and keeping them for offline play. The page and sw.js both use it.
//
// The build describes each file as {path, cache, type, source, size, sha256}. It is kept as `path`
// and fetched from `source`, which is the same or has .xz added. `size` and `sha256` are the source's.

const SCOPE = new URL("./", location.href).href;
// All of one person's GitHub Pages sites share an origin, and so its caches.
export const CACHE_PREFIX = `lasca ${SCOPE} `;

export const absolute = (path) => new URL(path, SCOPE).href;

// The connection worked, but the host lacks a file or has changed it.
export class HostError extends Error {}

// The browser's own, since supply.js replaces `fetch` for a while with one that waits for this.
const fetchFromHost = fetch.bind(self);

export async function request(path, options) {
  const response = await fetchFromHost(absolute(path), options);
  if (!response.ok) throw new HostError(`${response.url}: ${response.status}`);
  return response;
}

// A file's contents from the host, checked. If they are xz, `unpack` is given them as they arrive.
export async function fetchFile(file, unpack, { onBytes, ...options }) {
  const { body } = await request(file.source, options);
  if (file.source === file.path) return readAndCheck(file, body, onBytes);
  const [toCheck, toUnpack] = body.tee();
  const unpacking = unpack(toUnpack);
  unpacking.catch(() => {}); // The check is heard first, because it can name the cause.
  await readAndCheck(file, toCheck, onBytes);
  return new Uint8Array(await unpacking);
}

async function readAndCheck(file, stream, onBytes) {
  const address = absolute(file.source);
  const reader = stream.getReader();
  const bytes = new Uint8Array(file.size);
  let filled = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (filled + read.value.length > file.size) throw new HostError(`${address} is too long`);
    bytes.set(read.value, filled);
    filled += read.value.length;
    onBytes?.(read.value.length);
  }
  if (filled < file.size) throw new Error(`${address} came incomplete`);
  // A page that is not on HTTPS or localhost has no digests.
  if (isSecureContext && (await sha256(bytes)) !== file.sha256) {
    throw new HostError(`${address} is not as it was built`);
  }
  return bytes;
}

async function sha256(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

// The kept copy of a file, as a response, if there is one. This and `keep` reject where the browser
// has no caches, or has them switched off.
export async function kept(file) {
  return caches.match(absolute(file.path), { cacheName: CACHE_PREFIX + file.cache });
}

export async function keep(file, bytes) {
  const cache = await caches.open(CACHE_PREFIX + file.cache);
  const headers = { "Content-Type": file.type }; // The host's own may be wrong.
  await cache.put(absolute(file.path), new Response(bytes, { headers }));
}
