// Notes which controls a browser context's pages offer, and which of them are used.

const MARK = "controls:";

/** In the page. It reports through the console, whose messages outlive a reload or a closed tab. */
function reportControls(mark) {
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role=button]";
  const FIELDS = "input, select, textarea";
  const UNAVAILABLE = "[hidden], [hidden] *, [readonly], :disabled, [aria-disabled=true]";
  const reported = new Set();

  const placeOf = (control) => {
    if (control.closest(".dialog-body")) {
      return { dialog: document.getElementById("dialog-title").textContent };
    }
    const part = control.closest(".dialog-header, .toolbar, .notices, main > *, .startup");
    return { part: part?.classList[0] ?? "page" };
  };
  const nameOf = (control) => {
    const holder = control.labels?.[0] ?? control;
    // A language's button is labelled in that language.
    const hook = control.dataset.testid ?? (control.lang ? "a language" : null);
    // Where a label goes on to explain itself, its first part is the name.
    const words = holder.querySelector("b") ?? holder.querySelector("span") ?? holder;
    return hook ? { hook } : { label: (control.ariaLabel ?? words.textContent).trim() };
  };
  const report = (state, controls) => {
    const app = document.querySelector("#app [lang]") ?? document.documentElement;
    // Every language has the same controls, so one is enough to name them by.
    const isEnglish = (control) => (control.closest("#first-frame") ?? app).lang === "en";
    const news = [...controls]
      .filter((control) => isEnglish(control) && !control.matches(UNAVAILABLE))
      .map((control) => JSON.stringify({ state, ...placeOf(control), ...nameOf(control) }))
      .filter((note) => !reported.has(note) && reported.add(note));
    if (news.length > 0) {
      console.debug(`${mark}[${news}]`);
    }
  };

  new MutationObserver(() => report("offered", document.querySelectorAll(CONTROLS))).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled", "aria-disabled", "aria-label"],
  });
  const onUse = ({ type, target, isTrusted }) => {
    const control = target.closest?.(CONTROLS);
    // A field must change. A script's click does not count: it also reaches what a thumb cannot.
    if (control && (control.matches(FIELDS) ? type !== "click" : type === "click" && isTrusted)) {
      report("used", [control]);
    }
  };
  for (const type of ["click", "input", "change"]) {
    addEventListener(type, onUse, { capture: true });
  }
}

/** Adds `{ state, dialog or part, hook or label }` to `notes` as controls are offered and used. */
export async function watchControls(context, notes) {
  context.on("console", (message) => {
    if (message.text().startsWith(MARK)) {
      notes.push(...JSON.parse(message.text().slice(MARK.length)));
    }
  });
  await context.addInitScript(reportControls, MARK);
}
