// Installs the service worker, and offers a new version when it has one.

import { offer, words } from "./notices.js";

const RETRY_SECONDS = 30;

// The app marks what storage has refused. Text that is still being typed is only in its field.
function hasUnsavedWork() {
  const fields = document.querySelectorAll("textarea, input:is([type=text], :not([type]))");
  const isEdited = (field) => field.value !== field.defaultValue;
  return document.body.hasAttribute("data-unsaved") || [...fields].some(isEdited);
}

const workers = navigator.serviceWorker;
const offerUpdate = (text, accept) => offer("update", words(text), ["update", "later"], accept);
let controlled = Boolean(workers?.controller);
let retryTimer;

workers?.addEventListener("controllerchange", () => {
  // The old version's files are gone now, so every tab moves on, unless it would lose something.
  if (controlled && hasUnsavedWork()) offerUpdate("finishFirst", () => location.reload());
  else if (controlled) location.reload();
  controlled = true;
});

// Installs the site for offline play, or looks for a newer version of it.
async function install() {
  // A first install that was cut short leaves no registration to update, so always register.
  const registration = await workers.register("sw.js");
  function look() {
    if (registration.waiting && workers.controller) {
      offerUpdate("updateReady", () => registration.waiting?.postMessage("update"));
    }
    if (registration.installing) registration.installing.onstatechange = look;
  }
  // Only once, so that an offer which was put off does not return with every look.
  if (!registration.onupdatefound) {
    registration.onupdatefound = look;
    look();
  }
  if (registration.active) await registration.update();
}

// If this fails the game plays all the same, only not offline. A weak connection can come back
// without the browser's saying so, and so the page keeps trying until the site is installed.
function tryToInstall() {
  install().catch(() => {});
  clearTimeout(retryTimer);
  retryTimer = setTimeout(async () => {
    const registration = await workers.getRegistration().catch(() => null);
    if (!registration?.active) tryToInstall();
  }, RETRY_SECONDS * 1000);
}

export function watchForUpdates() {
  if (!workers || retryTimer) return;
  tryToInstall();
  document.addEventListener("visibilitychange", () => document.hidden || tryToInstall());
  addEventListener("online", tryToInstall);
}
