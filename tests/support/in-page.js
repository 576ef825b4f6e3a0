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

/** Shortens the game's own pauses, so that a whole game takes a moment. */
export function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (callback, delay) => wait(callback, delay <= 3000 ? 0 : delay);
}

/**
 * Plays people's turns by clicking, until the game ends, `turns` have been played, or an outcome
 * is `until`. Everyone attacks the next player, or with `mixed`, a fixed jumble of them,
 * oneself included. Returns what each turn showed.
 */
export async function autoplay({ turns = Infinity, until = null, mixed = false } = {}) {
  const find = (id, within = document) => within.querySelector(`[data-testid="${id}"]`);
  const rendered = () => new Promise((resolve) => setTimeout(resolve));
  const condition = (card) => find("player-condition", card).textContent;
  const played = [];
  while (!find("winner") && Number(find("outcome").dataset.turn) < turns) {
    if (find("attack").getAttribute("aria-disabled")) {
      await rendered();
      continue;
    }
    const cards = [...document.querySelectorAll('[data-testid="player-card"]')];
    const inPlay = cards.filter((card) => !["dead", "left"].includes(condition(card)));
    const acting = inPlay.findIndex((card) => card.getAttribute("aria-current"));
    const offset = mixed ? Math.floor(Number(find("outcome").dataset.turn) ** 1.5) + 1 : 1;
    inPlay[(acting + offset) % inPlay.length].click();
    await null;
    find("attack").click();
    await rendered();
    const { outcome } = find("outcome").dataset;
    const conditions = [...document.querySelectorAll('[data-testid="player-card"]')].map(condition);
    played.push({ outcome, conditions });
    if (outcome === until) {
      break;
    }
  }
  return played;
}

/** Notes every pitch, vibration, wake lock and audio context in `window.senses`. */
export function recordSenses() {
  const senses = { notes: [], vibrations: [], locks: [], audio: [] };
  window.senses = senses;
  navigator.vibrate = (pattern) => senses.vibrations.push([...pattern]) > 0;
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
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
