// Pyodide fetches its own files, reports no progress, and hangs if one fails or has the wrong
// media type. So while it starts, on the page and in the worker, it is given what is already here.
//
// `files` has promises of bytes by file name. Call the result to put things back.
export function supplyPyodide(files, compiledModule, onError) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (address, options) => {
    const name = String(address).split("/").pop();
    if (name === "pyodide.asm.wasm") return new Response();
    return name in files ? new Response(await files[name]) : fetch(address, options);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await compiledModule;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onError(error);
      throw error;
    }
  };
  return () => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
