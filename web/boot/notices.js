// What the page says on its own account: the status while Python loads, trouble and updates.

export const build = JSON.parse(document.getElementById("build").textContent);

export function words(name, places = {}) {
  const text = build.words[document.documentElement.lang][name];
  return text.replace(/\{(\w+)\}/g, (_, place) => places[place]);
}

export function useLanguage(code) {
  document.documentElement.lang = code;
  document.querySelector("aside.notices").setAttribute("aria-label", words("notices"));
}

export function showStatus(headline, detail) {
  const status = document.getElementById("status");
  status.firstElementChild.textContent = headline;
  status.lastElementChild.textContent = detail;
}

export function offer(id, text, [yes, no], accept) {
  const notice = document.getElementById(id);
  const [accepting, declining] = notice.querySelectorAll("button");
  notice.querySelector("p").textContent = text;
  Object.assign(accepting, { textContent: words(yes), onclick: accept });
  Object.assign(declining, { textContent: words(no), onclick: () => (notice.hidden = true) });
  notice.hidden = false;
}

export function showTrouble(name, details) {
  const notice = document.getElementById("trouble");
  notice.querySelector("details").hidden = !details;
  notice.querySelector("summary").textContent = words("details");
  notice.querySelector("pre").textContent = details ?? "";
  offer("trouble", words(name), ["reload", "close"], () => location.reload());
}

export function hideTrouble() {
  document.getElementById("trouble").hidden = true;
}
