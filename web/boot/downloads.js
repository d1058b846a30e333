// The page's own downloads. Each is made once, shared with the engine's worker, and handed to the
// service worker's cache, so nothing depends on the host's cache headers.

const STALL_SECONDS = 30;
const downloads = new Map();
const failedBefore = new Set();
const beingKept = [];
// Copying the interpreter into the cache would hold up Python's start, so it waits.
let startKeeping;
const mayKeep = new Promise((resolve) => (startKeeping = resolve));

function download(file, { onResponse, onBytes, signal } = {}) {
  async function attempt(cache) {
    const copy = file.inside && isSecureContext && (await kept(file).catch(() => null));
    if (copy) return new Uint8Array(await copy.arrayBuffer());
    const response = await request(file, { cache, signal });
    onResponse?.(response);
    const bytes = await read(file, response, onBytes);
    await check(file, bytes);
    if (isSecureContext && (file.inside || !navigator.serviceWorker?.controller)) {
      // Storage may be full or switched off.
      beingKept.push(mayKeep.then(() => keep(file, bytes)).catch(() => {}));
    }
    return bytes;
  }
  function forget(error) {
    downloads.delete(file);
    failedBefore.add(file);
    throw error;
  }
  if (!downloads.has(file)) {
    const first = attempt(failedBefore.has(file) ? "reload" : "default");
    downloads.set(file, (file.inside ? first.catch(() => attempt("reload")) : first).catch(forget));
  }
  return downloads.get(file);
}

// A part that stalls fails, so that the app can offer to try again.
function downloadPart(name) {
  return Promise.all(
    build.parts[name].map((file) => {
      const aborter = new AbortController();
      let timer;
      function onBytes() {
        clearTimeout(timer);
        timer = setTimeout(() => aborter.abort(), STALL_SECONDS * 1000);
      }
      onBytes();
      return download(file, { onBytes, signal: aborter.signal }).finally(() => clearTimeout(timer));
    }),
  );
}

// For online games. A browser remembers an import that failed, so each try has its own address.
const modules = new Map();
let imports = 0;

function importModule(name) {
  function forget(error) {
    modules.delete(name);
    throw error;
  }
  const address = absolute(`${build.folders.online}/${name}?${++imports}`);
  if (!modules.has(name)) modules.set(name, import(address).catch(forget));
  return modules.get(name);
}
