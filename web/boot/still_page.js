// The page before Python has started: a picture of the player's game, which notes a tapped move.

import { useLanguage } from "./notices.js";

export const taps = [];
export const isAtHome = () => /^#?\/?$/.test(location.hash);

function stored(area, key) {
  try {
    return JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}

const template = (name) => document.getElementById(`${name}-${document.documentElement.lang}`);

// As it is built, the page shows a new game in English.
export function showStillPage() {
  const app = document.getElementById("app");
  if (template("screen")) app.replaceChildren(template("screen").content);
  app.removeAttribute("lang");
  useLanguage(document.documentElement.lang);
  const current =
    stored("sessionStorage", "lasca.current") || stored("localStorage", "lasca.current");
  if (current || !isAtHome()) showOwnGame(current);
  else showIntroduction();
}

function showIntroduction() {
  const settings = stored("localStorage", "lasca.settings");
  if (settings?.coach === "off") return;
  const [whatItIs, pictures] = template("introduction").content.children;
  document.querySelector(".play").classList.add("introducing");
  document.querySelector(".above").append(whatItIs);
  document.querySelector(".panel").append(pictures);
  const isCalm = settings?.animation === "off" || matchMedia("(prefers-reduced-motion)").matches;
  if (isCalm) stopIntroduction();
}

// Each picture then shows how its move ends. Python's start needs all the time that there is.
export function stopIntroduction() {
  const motions = document.querySelectorAll(".introduction :is(animate, animateTransform)");
  for (const motion of motions) motion.remove();
}

// If there is no true picture of what will open, the board is left empty.
function showOwnGame(current) {
  const preview = stored("localStorage", "lasca.preview");
  const fresh = preview?.stamp && stored("localStorage", preview.key)?.stamp === preview.stamp;
  if (isAtHome() && fresh && preview.id === current.id) {
    document.querySelector(".board-frame").innerHTML = preview.board;
    document.querySelector(".above").innerHTML = preview.above ?? "";
    document.querySelector(".below").innerHTML = preview.below ?? "";
  } else {
    for (const part of document.querySelectorAll("#board .column, .bar")) part.remove();
    document.getElementById("board").removeAttribute("data-fen");
  }
}

// The rules are not here yet, so a column starts a move and any other square carries it on.
export function noteTap({ type, clientX, clientY }) {
  const square = document.elementFromPoint(clientX, clientY)?.closest("[data-fen] [data-square]");
  const name = square?.dataset.square;
  if (!square || name === taps.at(-1)) return;
  if (square.querySelector("[data-man]")) {
    if (type === "pointerup") return;
    taps.length = 0;
  } else if (!taps.length) return;
  taps.push(name);
  for (const each of document.querySelectorAll("#board [data-square]")) {
    each.classList.toggle("pending", taps.includes(each.dataset.square));
  }
}
