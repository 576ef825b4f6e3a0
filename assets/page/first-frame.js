// Shows the doors or the join form before the module has arrived, and hands the app whatever was
// typed and tapped on them. Their markup is the app's own, so each control has a twin there.

const KEYS = "last-one-standing:";
const LINKED_CODE = /^#([0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4})$/;
const CONTROLS = "button, input";

const frame = /** @type {HTMLElement} */ (document.getElementById("first-frame"));
/** The buttons that were pressed, in order: any choices, and then one way on. @type {HTMLElement[]} */
let pressed = [];
/** @type {Set<"finger" | "word">} */
const underWay = new Set();
let onIdle = () => {};

/** Whether the app may open on a game or a room. @returns {boolean} */
function hasSomethingToResume() {
  // Where the app keeps a room when storage is blocked.
  if (history.state?.[1]) {
    return true;
  }
  try {
    const save = JSON.parse(localStorage.getItem(`${KEYS}save`) ?? "{}");
    return Boolean(save.game || save.daily || localStorage.getItem(`${KEYS}room`));
  } catch (error) {
    // Storage that is blocked holds nothing, and a damaged save has a notice to show.
    return error instanceof SyntaxError;
  }
}

/** @returns {void} */
function show() {
  const code = LINKED_CODE.exec(location.hash)?.[1];
  if (hasSomethingToResume() || (location.hash && !code)) {
    return;
  }
  const opening = code ? "join" : "doors";
  // Its own, since the page falls back to English if a phrasebook does not download.
  frame.lang = document.documentElement.lang;
  const template = document.getElementById(`${opening}-${frame.lang}`);
  frame.append(/** @type {HTMLTemplateElement} */ (template).content);
  frame.querySelector(".room-code")?.replaceChildren(code ?? "");
  document.documentElement.dataset.opening = opening;
}

/** @param {MouseEvent} event @returns {void} */
function take(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) {
    return;
  }
  event.preventDefault();
  const isChoice = (/** @type {Element} */ it) => it.hasAttribute("aria-pressed");
  const mark = isChoice(button) ? "aria-pressed" : "aria-busy";
  const rivals = isChoice(button)
    ? button.parentElement?.querySelectorAll("button")
    : frame.querySelectorAll("[aria-busy]");
  for (const rival of rivals ?? []) {
    rival.setAttribute(mark, "false");
  }
  button.setAttribute(mark, "true");
  const all = [...pressed, button];
  pressed = [...all.filter(isChoice), ...all.filter((it) => !isChoice(it)).slice(-1)];
}

/** The same control in the app, if it has it. @param {Element | null} control @returns {HTMLElement | undefined} */
function twinOf(control) {
  const part = control?.closest("[data-part]");
  const index = [...(part?.querySelectorAll(CONTROLS) ?? [])].indexOf(/** @type {Element} */ (control));
  const twins = document.querySelector(`#app [data-part="${part?.getAttribute("data-part")}"]`);
  return /** @type {HTMLElement | undefined} */ (twins?.querySelectorAll(CONTROLS)[index]);
}

/** @returns {Promise<void>} */
async function handOver() {
  const [field, scrolled] = [frame.querySelector("input"), document.body.scrollTop];
  const twin = /** @type {HTMLInputElement | undefined} */ (twinOf(field));
  if (field?.value && twin) {
    twin.value = field.value;
    twin.dispatchEvent(new InputEvent("input", { bubbles: true }));
    twin.setSelectionRange(field.selectionStart, field.selectionEnd, field.selectionDirection ?? undefined);
  }
  // Straight from one field to the other, which keeps a phone's keyboard up.
  if (frame.contains(document.activeElement)) {
    twinOf(document.activeElement)?.focus({ preventScroll: true });
  }
  frame.remove();
  document.body.scrollTop = scrolled;

  const twins = pressed.map(twinOf);
  // The app ignores a tap that starts a game just after its controls have moved.
  while (twins.length > 0 && document.querySelector(".app.is-guarded .doors")) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  for (const twin of twins) {
    twin?.click();
  }
}

/** @param {string[]} events @param {() => unknown} change @returns {void} */
function follow(events, change) {
  for (const event of events) {
    addEventListener(
      event,
      () => {
        change();
        // A finger's click comes after it has lifted.
        setTimeout(() => underWay.size === 0 && onIdle(), 50);
      },
      { capture: true, signal: listening.signal },
    );
  }
}

const listening = new AbortController();
follow(["pointerdown"], () => underWay.add("finger"));
follow(["pointerup", "pointercancel", "contextmenu"], () => underWay.delete("finger"));
follow(["compositionstart"], () => underWay.add("word"));
follow(["compositionend", "focusout"], () => underWay.delete("word"));
frame.addEventListener("click", take);
show();

Reflect.set(window, "firstFrame", {
  /** @returns {Promise<void>} */
  async whenIdle() {
    if (underWay.size > 0 && frame.hasChildNodes()) {
      await new Promise((resolve) => {
        onIdle = () => resolve(null);
      });
    }
    listening.abort();
  },
  handOver,
});
