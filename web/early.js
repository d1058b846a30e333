// What must happen before the first paint, or in a browser too old to read boot.js. Keep it ES5.
(function () {
  "use strict";

  var root = document.documentElement;

  function storedSettings() {
    try {
      return Object(JSON.parse(localStorage.getItem("lasca.settings")));
    } catch (_error) {
      return {};
    }
  }

  // The newest features of the oldest browsers that docs/hosting.md names.
  function isRecent() {
    var hasModuleWorkers = false;
    try {
      new RegExp("(?<=a)");
      new Worker("", {
        get type() {
          hasModuleWorkers = true;
          throw new Error("No worker is wanted, only the answer.");
        },
      });
    } catch (_error) {}
    return hasModuleWorkers && CSS.supports("top", "calc(1px * sin(1))");
  }

  function tellOldBrowser() {
    var notice = document.getElementById("old-browser");
    var words = JSON.parse(document.getElementById("build").textContent).words[root.lang];
    notice.querySelector("p").textContent = words.oldBrowser;
    notice.querySelector("button").textContent = words.close;
    notice.querySelector("button").onclick = function () {
      notice.hidden = true;
    };
    notice.hidden = false;
    // To the top, since such a browser may ignore the styles.
    document.body.insertBefore(notice.parentNode, document.body.firstChild);
  }

  // The code of the language to use: the setting if the site has it, or else the browser's.
  window.lascaLanguage = function (setting) {
    var codes = root.getAttribute("data-languages").split(" ");
    var wishes = [setting].concat(navigator.languages || navigator.language);
    var found = [];
    wishes.forEach(function (wish) {
      found.push(wish, String(wish).split("-")[0]);
    });
    found = found.filter(function (code) {
      return codes.indexOf(code) >= 0;
    });
    return found[0] || "en";
  };

  // A link to a translation of the rules is honoured until the player has chosen a language.
  function turnRulesToLanguage() {
    var settings = storedSettings();
    var code = window.lascaLanguage(settings.language);
    if (code !== root.lang && (root.lang === "en" || "language" in settings)) {
      location.replace("rules" + (code === "en" ? "" : "." + code) + ".html" + location.hash);
    }
  }

  var settings = storedSettings();
  if (settings.theme === "light" || settings.theme === "dark") {
    root.setAttribute("data-theme", settings.theme);
  }
  if (root.getAttribute("data-page") !== "rules") {
    root.lang = window.lascaLanguage(settings.language);
    if (!isRecent()) document.addEventListener("DOMContentLoaded", tellOldBrowser);
  } else {
    turnRulesToLanguage();
    addEventListener("pageshow", turnRulesToLanguage);
    addEventListener("storage", turnRulesToLanguage);
  }
})();
