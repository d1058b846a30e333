// What online games need that Python cannot do in a page: sockets, signatures and encryption.
// Everything passes as text, and keys and plain content as hexadecimal.

let secp;

export async function load() {
  if (!crypto.subtle) throw new Error("Browsers offer encryption only to secure pages.");
  secp ||= await lascaBoot.module("secp256k1.js");
}

const hex = (bytes) => secp.etc.bytesToHex(new Uint8Array(bytes));
const bytes = (text) => secp.etc.hexToBytes(text);
const aesKey = (key, use) => crypto.subtle.importKey("raw", bytes(key), "AES-GCM", false, [use]);
const NONCE_BYTES = 12;

async function idOf({ pubkey, created_at, kind, tags, content }) {
  const serialized = JSON.stringify([0, pubkey, created_at, kind, tags, content]);
  return hex(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(serialized)));
}

export function newKeyPair() {
  const { publicKey, secretKey } = secp.schnorr.keygen();
  return `${hex(publicKey)} ${hex(secretKey)}`;
}

// Elliptic-curve Diffie-Hellman. Only the x coordinate is used, since Nostr's keys have no other.
export function sharedSecret(secret, publicKey) {
  const point = bytes(`02${publicKey}`);
  return secp.utils.isValidPublicKey(point) ? hex(secp.getSharedSecret(bytes(secret), point).slice(1)) : "";
}

export async function seal(draft, plain, key, secret) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const cipher = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await aesKey(key, "encrypt"), bytes(plain));
  const event = JSON.parse(draft);
  event.pubkey = hex(secp.schnorr.getPublicKey(bytes(secret)));
  event.content = btoa(String.fromCharCode(...iv, ...new Uint8Array(cipher)));
  event.id = await idOf(event);
  event.sig = hex(await secp.schnorr.signAsync(bytes(event.id), bytes(secret)));
  return JSON.stringify(event);
}

// It rejects unless the event is signed by its author and encrypted with the key.
export async function unseal(text, key) {
  const event = JSON.parse(text);
  const isSigned =
    event.id === (await idOf(event)) &&
    (await secp.schnorr.verifyAsync(bytes(event.sig), bytes(event.id), bytes(event.pubkey)));
  if (!isSigned) throw new Error("The signature does not fit.");
  const sealed = Uint8Array.from(atob(event.content), (character) => character.charCodeAt(0));
  const iv = sealed.slice(0, NONCE_BYTES);
  return hex(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await aesKey(key, "decrypt"), sealed.slice(NONCE_BYTES)));
}

// The listener hears "open", "message" with its text, and "close", and nothing once we have closed.
export function connect(address, listener) {
  let socket;
  const hear = (type, text = "") => listener?.(type, text);
  try {
    socket = new WebSocket(address);
    socket.onopen = socket.onclose = ({ type }) => hear(type);
    socket.onmessage = ({ data }) => typeof data === "string" && hear("message", data);
  } catch {
    setTimeout(hear, 0, "close"); // A secure page may not open a plain socket.
  }
  return {
    send: (text) => socket?.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      listener = null;
      socket?.close();
    },
  };
}
