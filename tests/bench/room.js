import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { startMosquitto } from "../support/brokers.js";
import { expectTurn, finish, Party } from "../support/party.js";
import { NAMES } from "../support/saves.js";
import { repeat, spread } from "./measure.js";
import { exposeModuleMemory, memoryInUse } from "./memory.js";

const PLAYERS = NAMES.slice(0, 8);
/** Few enough that hardly anyone is out. */
const TURNS = 70;

/** In the page: notes, on a clock that all pages share, each tap and the frame that shows each turn. */
function noteTimes() {
  const times = { painted: [] };
  window.times = times;
  addEventListener(
    "pointerup",
    ({ timeStamp }) => Object.assign(times, { tapped: performance.timeOrigin + timeStamp }),
    true,
  );
  const afterFrame = (turn) => {
    // A message posted from a frame's callback arrives after that frame's layout and paint.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      times.painted[turn] = performance.timeOrigin + performance.now();
    };
    port2.postMessage(null);
  };
  new MutationObserver(([{ target }]) =>
    requestAnimationFrame(() => afterFrame(target.dataset.turn)),
  ).observe(document, {
    subtree: true,
    attributeFilter: ["data-turn"],
  });
}

async function inARoom({ browser, host }, names, options, use) {
  const party = new Party(browser, host);
  try {
    const relay = await party.addRelay(startMosquitto);
    return await use(await party.playing(names, options), relay);
  } finally {
    await party.close();
  }
}

/** Each guest's tap, to the frame on every other guest. */
async function tapsToOutcomes(phones) {
  const [host, ...guests] = phones;
  const samples = [];
  for (let turn = 1; turn <= TURNS; turn++) {
    const actor = phones[PLAYERS.indexOf(await host.acting.textContent())];
    const words = await host.conditions.allTextContents();
    const targets = [...words.keys()].filter((seat) => words[seat] !== "dead" && phones[seat] !== actor);
    await actor.cards.nth(targets[turn % targets.length]).tap();
    await sleep(400);
    await actor.commit.tap();
    // Nothing is asked of any page until the turn has been drawn and acted out.
    await sleep(1200);
    await expectTurn(phones, turn);
    if (actor !== host) {
      const tapped = await actor.page.evaluate(() => window.times.tapped);
      for (const other of guests.filter((guest) => guest !== actor)) {
        samples.push((await other.page.evaluate((turn) => window.times.painted[turn], turn)) - tapped);
      }
    }
  }
  return samples;
}

/** From the relay listening again and the pages being shown, until the last of them is online. */
async function comeBack(phones, relay) {
  const allAre = (state) =>
    Promise.all(
      phones.map(({ page }) =>
        page.waitForFunction(
          (state) => document.querySelector("[data-testid=connection]").dataset.state === state,
          state,
          { polling: 20 },
        ),
      ),
    );
  await relay.stop();
  await allAre("reconnecting");
  await sleep(5000);
  await relay.restart();
  const start = performance.now();
  await Promise.all(
    phones.map(({ page }) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))),
  );
  await allAre("online");
  return performance.now() - start;
}

async function hostsMemory(phones) {
  const [host] = phones;
  const lines = [];
  for (let games = 1; games <= 20; games++) {
    await finish(phones, { drawn: true });
    await host.press("Play again");
    await expectTurn(phones, 0);
    if (games % 5 === 0) {
      lines.push(`the host after ${games} games of three: ${await memoryInUse(host.page)}`);
    }
  }
  return lines;
}

/** Thirty browsers would not fit, so the crate's own simulated network counts these bytes. */
function hostsBytes() {
  const output = execFileSync("cargo", "test --quiet --package room 300_turns -- --nocapture".split(" "));
  return Number(`${output}`.match(/the host sent (\d+) bytes/)[1]);
}

export async function room(rig) {
  const timed = {
    hurried: false,
    device: { hasTouch: true, reducedMotion: "no-preference" },
    before: (page) => page.addInitScript(noteTimes),
  };
  const [taps, returns] = await inARoom(rig, PLAYERS, timed, async (phones, relay) => [
    await tapsToOutcomes(phones),
    await repeat(5, () => comeBack(phones, relay)),
  ]);
  const measured = { before: (page) => page.addInitScript(exposeModuleMemory) };
  return [
    `a guest's tap to another's frame, 8 players: ${spread(taps)} (goal: 100 ms at the 95th)`,
    `all 8 back after the relay returns: ${spread(returns)} (goal: 2,000 ms)`,
    `30 guests, 300 turns: the host sends ${(hostsBytes() / 1000).toFixed(0)} KB to each relay (goal: 200)`,
    ...(await inARoom(rig, PLAYERS.slice(0, 3), measured, hostsMemory)),
  ];
}
