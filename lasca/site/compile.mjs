// Compiles Python with the page's own Pyodide, so that the bytecode always suits it.
// node compile.mjs PYODIDE_FOLDER STDLIB.zip SOURCES.zip BYTECODE.zip
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, sources, bytecode] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// Without the columns that tracebacks underline, bytecode is smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.FS.writeFile("sources.zip", new Uint8Array(readFileSync(sources)));
pyodide.runPython(`
import importlib.util, marshal, zipfile

# Flag 1 says that the source is not to be checked, so no date or hash of it matters.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        # Docstrings are dropped, except those that Pyodide reads as it starts.
        optimize = 0 if name.startswith("_pyodide/") else 2
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
        bytecode.writestr(name, header + marshal.dumps(code))
`);
writeFileSync(bytecode, pyodide.FS.readFile("bytecode.zip"));
