// The page's own downloads. Each is made once, shared with the engine's worker, and handed to the
// service worker's cache, so nothing depends on the host's cache headers.

import { absolute, fetchFile, keep, kept } from "./files.js";
import { build } from "./notices.js";

export const STALL_SECONDS = 30;
const downloads = new Map();
const failedBefore = new Set();
const beingKept = [];

// Resolves when all that has been downloaded is in the cache.
export const downloadsKept = () => Promise.all(beingKept);

export function download(file, { onBytes, signal } = {}) {
  async function obtain() {
    const copy = await kept(file).catch(() => null);
    if (copy) {
      onBytes?.(file.size);
      return new Uint8Array(await copy.arrayBuffer());
    }
    const cache = failedBefore.has(file) ? "reload" : "default";
    const bytes = await fetchFile(file, unpackInWorker, { cache, onBytes, signal });
    beingKept.push(keep(file, bytes).catch(() => {}));
    return bytes;
  }
  function forget(error) {
    downloads.delete(file);
    failedBefore.add(file);
    throw error;
  }
  if (!downloads.has(file)) downloads.set(file, obtain().catch(forget));
  return downloads.get(file);
}

async function unpackInWorker(stream) {
  const worker = new Worker(absolute(`${build.folders.app}/unpacker.js`));
  const answer = new Promise((resolve) => {
    worker.onmessage = worker.onerror = ({ data }) => resolve(data);
  });
  try {
    const write = (piece) => worker.postMessage(piece);
    await stream.pipeTo(new WritableStream({ write, close: () => write(null) }));
    if (!(await answer)) throw new Error("A download could not be unpacked.");
    return await answer;
  } finally {
    worker.terminate();
  }
}

// A part that stalls fails, so that the app can offer to try again.
export function downloadPart(name) {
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

const modules = new Map();
let imports = 0;

// Imports one of the scripts for online games. A browser remembers an import that failed, so each
// try has its own address.
export function importModule(name) {
  function forget(error) {
    modules.delete(name);
    throw error;
  }
  const address = absolute(`${build.folders.online}/${name}?${++imports}`);
  if (!modules.has(name)) modules.set(name, import(address).catch(forget));
  return modules.get(name);
}
