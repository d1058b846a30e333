// From opening the page until Python takes over. The build joins this and its imports into boot.js.

import { downloadPart, downloadsKept, importModule, STALL_SECONDS } from "./downloads.js";
import { build, hideTrouble, showStatus, showTrouble, useLanguage, words } from "./notices.js";
import { downloadPython, startPython, startWorker, whyNotDownloaded } from "./python.js";
import { isAtHome, noteTap, showStillPage, stopIntroduction, taps } from "./still_page.js";
import { watchForUpdates } from "./updates.js";

let loading = true;
let percent = 0;
let stallTimer;

function showProgress() {
  if (!loading) return;
  // A screen reader says each change, so the words move in tens.
  const done = words("percentDone", { percent: percent - (percent % 10) });
  const detail = percent < 100 ? done : words("nearlyThere");
  const waiting = taps.length > 1 && words("moveWaiting", { move: taps.join("-") });
  showStatus(words(percent < 100 ? "loading" : "settingUp"), waiting || detail);
  document.body.style.setProperty("--progress", 0.009 * percent);
}

function advance(share) {
  if (!loading) return;
  hideTrouble();
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => showTrouble(share < 1 ? "stalled" : "slow"), STALL_SECONDS * 1000);
  if (percent === Math.floor(100 * share)) return;
  percent = Math.floor(100 * share);
  showProgress();
  if (share === 1) stopIntroduction();
}

function stopLoading() {
  loading = false;
  clearTimeout(stallTimer);
  document.body.removeAttribute("data-loading");
}

function cannotStart(reason, details) {
  if (!loading) return;
  stopLoading();
  showStatus(words("cannotStart"), "");
  showTrouble(reason, details);
  if (location.protocol !== "file:") watchForUpdates(); // A newer version may do better.
}

// In turn, so that a slow link serves the likeliest need first, and nothing is fetched twice.
async function downloadTheRest() {
  for (const part of ["rest", "weights"]) await downloadPart(part).catch(() => {});
  await downloadsKept();
  watchForUpdates();
}

// If it fails the game starts in English, and says why.
async function downloadCatalogue() {
  const part = `language ${document.documentElement.lang}`;
  if (!(part in build.parts)) return;
  [window.lascaBoot.firstCatalogue] = await downloadPart(part).catch(() => [null]);
}

function start() {
  document.body.setAttribute("data-loading", "");
  showProgress();
  advance(0);
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => {
      if (loading) noteTap(event);
      showProgress();
    });
  }
  downloadPython(advance).then(
    // A link to another screen needs more, which can come while Python starts.
    () => isAtHome() || downloadPart("rest").catch(() => {}),
    (error) => cannotStart(whyNotDownloaded(error), String(error)),
  );
  startPython(downloadCatalogue()).catch((error) => cannotStart(error.cause, error.message));
}

// What Python calls.
window.lascaBoot = {
  taps,
  relays: build.relays,
  languages: Object.entries(build.languages),
  firstCatalogue: null,
  download: downloadPart,
  module: importModule,
  startWorker,
  useLanguage,

  ready() {
    hideTrouble(); // It had only stalled.
    stopLoading();
    document.body.setAttribute("data-ready", "");
    setTimeout(downloadTheRest);
  },

  crashed(details) {
    console.error(details);
    if (loading) cannotStart("crashedStarting", details);
    else showTrouble("crashed", details);
  },
};

showStillPage();
if (location.protocol === "file:") cannotStart("fromFile");
else if (typeof WebAssembly !== "object") cannotStart("noWebAssembly");
else start();
