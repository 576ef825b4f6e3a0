// Functions that run inside the page, so none can use anything outside itself.

/** Replaces the browser's randomness with a fixed stream, which is how a test picks the dice. */
export function fixRandomness(seed) {
  let state = seed;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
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
 * is `until`. Everyone attacks the next player, or with `mixed`, a fixed jumble of them.
 * Returns what each turn showed.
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
    const offset =
      1 + (mixed ? (Number(find("outcome").dataset.turn) ** 2 + 3 * acting) % (inPlay.length - 1) : 0);
    inPlay[(acting + offset) % inPlay.length].click();
    await null;
    find("attack").click();
    await rendered();
    const { outcome } = find("outcome").dataset;
    const conditions = [...document.querySelectorAll('[data-testid="player-card"]')].map(condition);
    played.push({ outcome, conditions, words: find("outcome").querySelector("p").textContent });
    if (outcome === until) {
      break;
    }
  }
  return played;
}
