// The moments before Python has started: progress, trouble, and the offer of an update.
// This is a classic script because modules do not load from file://, and that must be said.
(function () {
  "use strict";

  const STALL_SECONDS = 30;
  const build = JSON.parse(document.getElementById("build").textContent);
  const absolute = (path) => new URL(path, location.href).href;
  const browserFetch = window.fetch;
  const config = {
    interpreter: absolute(`${build.pyodide}/pyodide.mjs`),
    files: Object.fromEntries(build.archives.map((path) => [absolute(path), "./*"])),
    plugins: build.unusedPlugins.map((name) => `!${name}`),
    sync_main_only: true,
  };
  let pyscript, stallTimer;
  let loading = true;
  let lastSaid = [];
  const taps = [];

  function say(headline, detail) {
    const status = document.getElementById("status");
    if (loading && status) {
      lastSaid = [headline, detail];
      const pending = taps.length > 1 ? ` Your move, ${taps.join("-")}, is waiting to be played.` : "";
      status.firstElementChild.textContent = headline;
      status.lastElementChild.textContent = detail + pending;
    }
  }

  function offer(notice, accept) {
    const [yes, no] = notice.querySelectorAll("button");
    yes.onclick = accept;
    no.onclick = () => (notice.hidden = true);
    notice.hidden = false;
  }

  function trouble(message, details) {
    const notice = document.getElementById("trouble");
    notice.querySelector("p").textContent = message;
    notice.querySelector("details").hidden = !details;
    notice.querySelector("pre").textContent = details || "";
    offer(notice, () => location.reload());
  }

  function cannotStart(message, details) {
    if (!loading) return;
    taps.length = 0;
    say("Lasca could not start", "");
    stopLoading();
    trouble(message, details && String(details));
    if (location.protocol !== "file:") watchForUpdates();
  }

  function downloadFailed(error) {
    cannotStart("Part of the game could not be downloaded. Check the connection and reload.", error);
  }

  function stopLoading() {
    loading = false;
    window.fetch = browserFetch;
    clearTimeout(stallTimer);
    document.body.removeAttribute("data-loading");
  }

  function progress(share, headline, detail) {
    if (!loading) return;
    say(headline, detail);
    document.body.style.setProperty("--progress", share);
    document.getElementById("trouble").hidden = true;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(
      () => trouble("Loading has stalled. Wait a little longer, or check the connection and reload."),
      STALL_SECONDS * 1000,
    );
  }

  // Pyodide neither reports progress nor fails when a download does. So the big files are all
  // asked for here, at once, and are counted and checked on their way to its own calls of fetch.
  function download() {
    const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
    const responses = new Map();
    let received = 0;

    async function count(response, size) {
      const reader = response.body.getReader();
      for (let chunk; !(chunk = await reader.read()).done; size -= chunk.value.length) {
        received += chunk.value.length;
        const percent = Math.floor((10 * received) / total) * 10;
        if (received < total) progress(0.8 * (received / total), "Loading the game", `${percent}% done.`);
        else progress(0.9, "Setting up the board", "Nearly there.");
      }
      if (size) throw new Error(`${response.url} came incomplete`);
    }

    for (const [path, size] of Object.entries(build.sizes)) {
      const pending = browserFetch(path).then((response) => {
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        count(response.clone(), size).catch(downloadFailed);
        return response;
      });
      pending.catch(downloadFailed);
      responses.set(absolute(path), pending);
    }
    window.fetch = (address, ...rest) =>
      responses.get(String(address)) || browserFetch(address, ...rest);
  }

  async function startPython() {
    const script = document.createElement("script");
    script.type = "py";
    script.src = `${build.app}/main.py`;
    script.setAttribute("config", JSON.stringify(config));
    document.head.append(script);
    pyscript = await import(absolute(`${build.pyscript}/core.js`));
    // PyScript passes this hook through eval, which the page's policy forbids. Nothing here needs it.
    pyscript.hooks.worker.onBeforeRunAsync.clear();
  }

  // The static page shows a new game. Put the player's own in its place, or else empty the board.
  function showOwnGame() {
    const read = (area, key) => {
      try {
        return JSON.parse(window[area].getItem(key));
      } catch {
        return null;
      }
    };
    const current = read("sessionStorage", "lasca.current") || read("localStorage", "lasca.current");
    const preview = read("localStorage", "lasca.preview");
    const atHome = /^#?\/?$/.test(location.hash);
    if (atHome && !current) return;
    const fresh = preview?.stamp && read("localStorage", preview.key)?.stamp === preview.stamp;
    if (atHome && fresh && preview.id === current.id) {
      document.querySelector(".board-frame").innerHTML = preview.board;
      document.querySelector(".above").innerHTML = preview.players;
    } else {
      document.querySelectorAll("#board .column, .player").forEach((part) => part.remove());
      document.getElementById("board").removeAttribute("data-fen");
    }
  }

  // The rules are not here yet, so a column starts a move and any other square carries it on.
  function noteTap({ type, clientX, clientY }) {
    if (!loading) return;
    const square = document.elementFromPoint(clientX, clientY)?.closest("[data-fen] [data-square]");
    const name = square?.dataset.square;
    if (!square || name === taps.at(-1)) return;
    if (square.querySelector("[data-man]")) {
      if (type === "pointerup") return;
      taps.length = 0;
    } else if (!taps.length) return;
    taps.push(name);
    for (const each of document.querySelectorAll("[data-square]")) {
      each.classList.toggle("pending", taps.includes(each.dataset.square));
    }
    say(...lastSaid);
  }

  let watching = false;
  async function watchForUpdates() {
    const workers = navigator.serviceWorker;
    if (watching || !workers) return;
    watching = true;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      // The old version's files are gone now, so every tab moves on, unless it would lose a game.
      if (controlled && !document.body.hasAttribute("data-unsaved")) location.reload();
      controlled = true;
    });
    const registration = await workers.register("sw.js").catch(() => null);
    if (!registration) return; // The game plays all the same, only not offline.
    function check() {
      if (registration.waiting && workers.controller) {
        offer(document.getElementById("update"), () => registration.waiting?.postMessage("update"));
      }
      registration.installing?.addEventListener("statechange", check);
    }
    registration.addEventListener("updatefound", check);
    check();
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  // What Python calls.
  window.lascaBoot = {
    taps,

    ready() {
      stopLoading();
      document.getElementById("trouble").hidden = true;
      document.body.setAttribute("data-ready", "");
      watchForUpdates();
    },

    crashed(details) {
      console.error(details);
      if (loading) cannotStart("Something went wrong while starting. Reloading may help.", details);
      else trouble("Something went wrong. Reload to go on from the last whole move.", details);
    },

    // Here and not in Python, because PyScript hands over a worker only once it has started, and
    // one that is given up on before then must still be ended.
    startWorker(listener) {
      let worker, ended;
      const hear = (message) => ended || listener(message);
      const { onWorker } = pyscript.hooks.main;
      onWorker.add(function adopt(_, started) {
        onWorker.delete(adopt);
        worker = started;
        worker.onerror = (event) => hear(event);
        worker.addEventListener("message", ({ data }) => typeof data === "string" && hear(data));
        if (ended) worker.terminate();
      });
      const options = { config, version: config.interpreter, async: true };
      pyscript.PyWorker(absolute(`${build.app}/worker.py`), options).catch(hear);
      return {
        send: (message) => worker.postMessage(message),
        terminate() {
          ended = true;
          worker?.terminate();
        },
      };
    },
  };

  if (location.protocol === "file:") {
    cannotStart(
      "Browsers do not let this page run from a file. Run “lasca serve” or " +
        "“python3 build.py serve”, or put this folder on a web host.",
    );
  } else if (typeof WebAssembly !== "object") {
    cannotStart(
      "This browser lacks WebAssembly, or has it switched off. " +
        "Lasca runs in a recent Chrome, Edge, Firefox or Safari.",
    );
  } else {
    addEventListener("unhandledrejection", ({ reason }) => {
      cannotStart("The game could not be loaded. Check the connection, or update the browser.", reason);
    });
    // `py:done` comes when main.py has ended, so it is too early only if that has failed.
    addEventListener("py:done", () => cannotStart("Something went wrong while starting."), true);
    document.body.setAttribute("data-loading", "");
    progress(0, "Loading the game", "0% done.");
    showOwnGame();
    addEventListener("pointerdown", noteTap);
    addEventListener("pointerup", noteTap);
    download();
    startPython().catch(downloadFailed);
  }
})();
