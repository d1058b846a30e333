// node styles.mjs LIGHTNING_CSS_FOLDER < TASK.json > STYLE.css
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// Optimising this much WebAssembly takes ten times as long as the work does.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
const { browserslistToTargets, transform } = await import(
  pathToFileURL(`${process.argv[2]}/wasm-node.mjs`)
);
const { oldest, sources } = JSON.parse(await text(process.stdin));
const targets = browserslistToTargets(
  Object.entries(oldest).map((browser) => browser.join(" ").replace("safari_ios", "ios_saf")),
);

// One at a time, so that an error names its file and line.
for (const [filename, source] of sources) {
  try {
    process.stdout.write(
      transform({ filename, code: Buffer.from(source), targets, minify: true }).code,
    );
  } catch (error) {
    console.error(`${filename}, line ${error.loc?.line}: ${error.message}`);
    process.exitCode = 1;
  }
}
