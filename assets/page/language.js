// Chooses the language, puts the shell into it, and fetches its phrasebook for the app.

const KEY = "last-one-standing:language";
const ENGLISH = "en";

/**
 * `file` is the address of the phrasebook.
 * @typedef {{ tag: string, name: string, direction: string, file: string, shell: Record<string, string> }} Language
 */

/** `cargo xtask seal` writes these from `locales/`, English first. @type {Language[]} */
const languages = JSON.parse(document.getElementById("languages")?.textContent ?? "[]");
const english = /** @type {Language} */ (languages.find(({ tag }) => tag === ENGLISH));
let current = english;
/** What the picker chose on this visit, in case storage is blocked. @type {string | null} */
let picked = null;

/** The language of a tag such as `es-MX`. @param {string | null} wanted @returns {Language | undefined} */
function closestTo(wanted) {
  const primary = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const exact = languages.find(({ tag }) => tag.toLowerCase() === wanted?.toLowerCase());
  return exact ?? languages.find(({ tag }) => primary(tag) === primary(wanted ?? ""));
}

/** @returns {string | null} */
function remembered() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @returns {Language} */
function preferred() {
  const wishes = [
    picked,
    new URLSearchParams(location.search).get("lang"),
    remembered(),
    ...navigator.languages,
  ];
  return wishes.map(closestTo).find(Boolean) ?? english;
}

/** @param {Language} language @returns {void} */
function showShell(language) {
  current = language;
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = language.shell[element.getAttribute("data-say") ?? ""] ?? "";
  }
}

/** @param {Language} language @returns {Promise<Uint8Array>} */
async function fetchPhrasebook({ file }) {
  // The one-file game has its phrasebooks as text in the page.
  const builtIn = document.getElementById(file);
  if (builtIn) {
    return Uint8Array.from(atob(builtIn.textContent ?? ""), (letter) => letter.charCodeAt(0));
  }
  const response = await fetch(file, { signal: AbortSignal.timeout(30000) });
  if (!response.ok) {
    throw new Error(`${file} is missing`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** A choice made in the picker outlasts the address that opened the page. @returns {void} */
function dropFromAddress() {
  const address = new URL(location.href);
  if (picked && address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // A sandboxed frame may not change its address.
    }
  }
}

/** That of the browser's own region for the language, or Monday if it does not know. @returns {number} */
function firstWeekday() {
  const locale = new Intl.Locale(
    navigator.languages.find((tag) => closestTo(tag) === current) ?? current.tag,
  );
  const week = Reflect.get(locale, "getWeekInfo")?.call(locale) ?? Reflect.get(locale, "weekInfo");
  return week?.firstDay ?? 1;
}

// Closing the picker goes back to an entry that still has the old address.
addEventListener("popstate", dropFromAddress);

// Started here, so that the phrasebook downloads beside the module.
const first = preferred();
const firstPhrasebook = fetchPhrasebook(first);
firstPhrasebook.catch(() => {});
showShell(first);

Reflect.set(window, "language", {
  firstWeekday,
  /** @returns {string[]} Each tag, followed by its language's name. */
  all: () => languages.flatMap(({ tag, name }) => [tag, name]),
  /** @returns {string} */
  preferred: () => preferred().tag,
  /** @param {string} id @returns {string} */
  say: (id) => current.shell[id] ?? "",
  /** @param {string} tag @returns {void} */
  show: (tag) => showShell(closestTo(tag) ?? english),
  /** @param {string} tag @returns {Promise<Uint8Array>} */
  phrasebook(tag) {
    const language = closestTo(tag) ?? english;
    return language === first
      ? firstPhrasebook.catch(() => fetchPhrasebook(first))
      : fetchPhrasebook(language);
  },
  /** @param {string} tag @returns {void} */
  remember(tag) {
    picked = tag;
    try {
      localStorage.setItem(KEY, tag);
    } catch {
      // Storage is blocked, so the choice lasts for this visit.
    }
    dropFromAddress();
  },
});
