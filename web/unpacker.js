// A worker that unpacks one xz file, so that the page is free meanwhile. It is sent the file in
// pieces and then nothing, and answers with the contents, or with nothing if they are damaged.

import { unpack } from "./boot/xz.js";

const pieces = new ReadableStream({
  start(controller) {
    addEventListener("message", ({ data }) =>
      data ? controller.enqueue(data) : controller.close(),
    );
  },
});
unpack(pieces).then(
  (contents) => postMessage(contents, [contents]),
  () => postMessage(null),
);
