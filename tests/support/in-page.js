// Functions that run inside the page, so none can use anything outside itself.

/** Replaces the browser's randomness with a count from `dice`. A game draws its dice seed first. */
export function fixRandomness(dice) {
  let next = dice;
  crypto.getRandomValues = (array) => {
    array.fill(0);
    new DataView(array.buffer, array.byteOffset).setUint32(0, next++, true);
    return array;
  };
}

/** Makes the game panic when it next deals, which it cannot do without random numbers. */
export function breakRandomness() {
  crypto.getRandomValues = () => {
    throw new Error("No entropy");
  };
}

/** Shortens the game's own pauses, so that a whole game takes a moment. A room's tick is left alone. */
export function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (callback, delay) => wait(callback, delay > 250 && delay <= 4000 ? 0 : delay);
}

/**
 * Plays people's turns by clicking, until the game ends or `turns` have been played, and returns
 * what each showed. Everyone attacks the next player, or with `mixed`, a jumble that has forfeits.
 */
export async function autoplay({ turns = Infinity, mixed = false } = {}) {
  const find = (id, within = document) => within.querySelector(`[data-testid="${id}"]`);
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const cards = () => [...document.querySelectorAll('[data-testid="player-card"]')];
  const condition = (card) => find("player-condition", card).dataset.condition.replace("-", " ");
  const turnsPlayed = () => Number(find("outcome").dataset.turn);
  const played = [];
  while (!find("winner") && turnsPlayed() < turns) {
    if (find("attack").getAttribute("aria-disabled")) {
      await pause();
      continue;
    }
    const turn = turnsPlayed();
    const inPlay = cards().filter((card) => !["dead", "left"].includes(condition(card)));
    const acting = inPlay.findIndex((card) => card.getAttribute("aria-current"));
    const target = inPlay[(acting + 1 + (mixed ? Math.floor(turn ** 1.5) : 0)) % inPlay.length];
    if (target === inPlay[acting]) {
      const field = Object.assign(document.getElementById("target"), {
        value: find("player-name", target).textContent,
      });
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    } else {
      target.click();
    }
    find("attack").click();
    do {
      await pause();
    } while (turnsPlayed() === turn);
    played.push({ outcome: find("outcome").dataset.outcome, conditions: cards().map(condition) });
  }
  return played;
}

export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

/** Leaves no room in storage, under the key `filler`. */
export function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}

/** Notes every pitch, vibration, wake lock and audio context in `window.senses`. */
export function recordSenses() {
  const senses = { notes: [], vibrations: [], locks: [], audio: [] };
  window.senses = senses;
  navigator.vibrate = (pattern) => senses.vibrations.push([...pattern]) > 0;
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    senses.locks.push(lock);
    return lock;
  };
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 1) {
      senses.notes.push(value);
    }
    return setValueAtTime.call(this, value, time);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      senses.audio.push(this);
    }
  };
}

/** Makes the pauses before computers' turns last for ever, so that the screen stays as it is. */
export function holdStill() {
  // Or else the page would see that they are overdue. Playwright's own clock is in place by then.
  addEventListener("DOMContentLoaded", () => Object.assign(performance, { now: () => 0 }));
  const wait = window.setTimeout;
  window.setTimeout = (callback, delay) => wait(callback, delay > 1000 ? 2 ** 30 : delay);
}

/** Cuts each scene of a showing short, until one has this part. That one lasts for ever. */
export function hurryTo(part) {
  addEventListener("DOMContentLoaded", () => Object.assign(performance, { now: () => 0 }));
  const wait = window.setTimeout;
  window.setTimeout = (callback, delay) =>
    delay > 1000 ? wait(() => document.querySelector(part) || callback(), 30) : wait(callback, delay);
}
