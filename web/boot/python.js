// Starts Python: with PyScript on the page, and with Pyodide alone in the engine's worker.

import { download, downloadPart } from "./downloads.js";
import { absolute, HostError, kept, request } from "./files.js";
import { build } from "./notices.js";
import { supplyPyodide } from "./supply.js";

const inPyodide = (name) => absolute(`${build.folders.pyodide}/${name}`);
const decode = (bytes) => new TextDecoder().decode(bytes);
let compiledModule;

// Resolves when all that the first move needs is here. `onShare` hears how much has come.
export function downloadPython(onShare) {
  const total = Object.values(build.first).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  function onBytes(count) {
    received += count;
    onShare(received / total);
  }
  const { wasm, ...others } = build.first;
  const interpreter = interpreterResponse(wasm, onBytes);
  compiledModule = WebAssembly.compileStreaming(interpreter);
  compiledModule.catch(() => {}); // It is reported when Pyodide asks for the module.
  const rest = Object.values(others).map((file) => download(file, { onBytes }));
  return Promise.all([interpreter, ...rest]);
}

// The service worker's own response if it has one, since a browser keeps the machine code that it
// makes of that for the next visit.
async function interpreterResponse(file, onBytes) {
  if (navigator.serviceWorker?.controller && (await kept(file).catch(() => null))) {
    onBytes(file.size);
    return request(file.path);
  }
  const headers = { "Content-Type": file.type };
  return new Response(await download(file, { onBytes }), { headers });
}

// Runs the app once `alsoNeeded` has come. A rejection's `cause` names the words for what went wrong.
export function startPython(alsoNeeded) {
  const { first } = build;
  const files = Object.fromEntries(
    [first.stdlib, first.lock, first.wheel].map((file) => [
      file.path.split("/").pop(),
      download(file),
    ]),
  );
  const config = {
    interpreter: inPyodide("interpreter.js"),
    files: { [absolute(first.wheel.path)]: "./start.whl" },
    plugins: build.unusedPlugins.map((name) => `!${name}`),
  };
  const script = Object.assign(document.createElement("script"), { type: "py" });
  script.setAttribute("config", JSON.stringify(config));
  document.head.append(script);

  return new Promise((resolve, reject) => {
    const fail = (cause) => (error) => reject(new Error(String(error), { cause }));
    const restore = supplyPyodide(files, compiledModule, fail("cannotCompile"));
    async function run({ interpreter }) {
      const source = decode(await download(first.main));
      await alsoNeeded;
      restore();
      removeEventListener("unhandledrejection", rejected);
      try {
        resolve(interpreter.runPython(source));
      } catch (error) {
        fail("crashedStarting")(error);
      }
      // PyScript would go on to compile its own Python library, which Lasca does not use, just as
      // the first move is being made.
      await new Promise(() => {});
    }
    const importFailed = async (error) => fail(await whyNotImported())(error);
    import(config.interpreter).catch(importFailed);
    import(absolute(`${build.folders.pyscript}/core.js`))
      .then(({ hooks }) => {
        // PyScript passes this hook through eval, which the page's policy forbids.
        hooks.worker.onBeforeRunAsync.clear();
        hooks.main.onReady.add(run);
      })
      .catch(importFailed);
    const rejected = ({ reason }) => importFailed(reason);
    addEventListener("unhandledrejection", rejected);
  });
}

// A failed import does not say why, so ask for the modules again.
async function whyNotImported() {
  try {
    const responses = await Promise.all(build.modules.map((path) => request(path)));
    await Promise.all(responses.map((response) => response.blob()));
    const isScript = ({ headers }) => /(java|ecma)script/i.test(headers.get("Content-Type"));
    return responses.every(isScript) ? "crashedStarting" : "wrongType";
  } catch (error) {
    return whyNotDownloaded(error);
  }
}

export const whyNotDownloaded = (error) =>
  error instanceof HostError ? "wrongFile" : "noConnection";

// The worker makes no request of its own: it is sent its files, and asks the page for later parts.
// The listener hears the worker's messages, which are text, and anything else means that it failed.
export function startWorker(listener) {
  let ended = false;
  const hear = (message) => ended || listener(message);
  const worker = new Worker(absolute(`${build.folders.app}/worker.js`), { type: "module" });
  worker.onerror = hear;
  worker.onmessage = ({ data, ports: [port] }) => {
    if (!port) return hear(data);
    const answer = (archives) => port.postMessage(archives);
    downloadPart(data).then(answer, () => answer(null));
  };

  async function sendFiles() {
    const script = async (name) =>
      (await request(inPyodide(name), { cache: "force-cache" })).text();
    const { stdlib, lock, wheel, main } = build.first;
    worker.postMessage({
      scripts: await Promise.all(["pyodide.js", "pyodide.asm.js"].map(script)),
      folder: inPyodide(""),
      files: {
        "python_stdlib.zip": await download(stdlib),
        "pyodide-lock.json": await download(lock),
      },
      module: await compiledModule,
      wheel: await download(wheel),
      main: decode(await download(main)),
    });
  }
  sendFiles().catch(hear);

  return {
    send: (message) => worker.postMessage(message),
    terminate() {
      ended = true;
      worker.terminate();
    },
  };
}
