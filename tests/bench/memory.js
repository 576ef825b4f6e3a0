import { NAMES } from "../support/saves.js";
import { onAPhone } from "./measure.js";

/** In the page: keeps the memory of the first module to start, which is the game's. */
export function exposeModuleMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiateStreaming(...source);
    window.moduleMemory ??= result.instance.exports.memory;
    return result;
  };
}

export async function memoryInUse(page) {
  // Long enough for the last sounds to end and be let go.
  await page.waitForTimeout(3000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const module = await page.evaluate(() => window.moduleMemory.buffer.byteLength);
  const [wasm, heap] = [module, usedSize].map((bytes) => `${(bytes / 1e6).toFixed(2)} MB`);
  return `module ${wasm}, heap ${heap}, ${nodes} nodes, ${jsEventListeners} listeners`;
}

async function playFiftyGames({ game, page }) {
  const lines = [];
  await page.addInitScript(exposeModuleMemory);
  await game.resume({ names: NAMES.slice(0, 4) });
  for (let games = 1; games <= 50; games++) {
    await game.autoplay({ drawn: true });
    await game.press("Play again");
    if (games % 10 === 0) {
      lines.push(`after ${games}: ${await memoryInUse(page)}`);
    }
  }
  return lines;
}

export function memory(rig) {
  return onAPhone(rig, playFiftyGames, { slowdown: 1 });
}
