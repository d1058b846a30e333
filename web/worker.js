// The engine's worker: a second interpreter, made from what the page sends it.

import { supplyPyodide } from "./boot/supply.js";

self.lascaBoot = {
  download: (part) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error(part)));
      postMessage(part, [port2]);
    }),
};

const importText = (text) =>
  import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));

async function start({ scripts, folder, files, module, wheel, main }) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    scripts.map(importText),
  );
  const restore = supplyPyodide(files, module, reportError);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  restore();
  pyodide.FS.writeFile("start.whl", wheel);
  pyodide.runPython(main);
}

addEventListener("message", ({ data }) => start(data).catch(reportError), { once: true });
