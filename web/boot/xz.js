// Unpacks a stream of xz, and resolves to a buffer. The build puts the library before the script.
export function unpack(stream) {
  return new Response(new self["xz-decompress"].XzReadableStream(stream)).arrayBuffer();
}
