// Runs compiler.py on Pyodide.
// node compile.mjs PYODIDE_FOLDER < SOURCES.json > BYTECODE.json
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(`${process.argv[2]}/pyodide.mjs`));
// Without the columns that tracebacks underline, bytecode is smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
process.stdout.write(pyodide.globals.get("compile_all")(await text(process.stdin)));
