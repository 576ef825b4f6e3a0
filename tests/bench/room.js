import { execFileSync, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { startMosquitto } from "../support/brokers.js";
import { expectTurn, finish, Party } from "../support/party.js";
import { NAMES } from "../support/saves.js";
import { repeat, spread } from "./measure.js";
import { exposeModuleMemory, memoryInUse } from "./memory.js";

/** The host and two guests. */
const ON_PAGES = NAMES.slice(0, 3);
const HEADLESS = NAMES.slice(3, 8);
const TAPS = 20;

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

async function withRelay({ browser, host }, use) {
  const party = new Party(browser, host);
  try {
    return await use(party, await party.addRelay(startMosquitto));
  } finally {
    await party.close();
  }
}

/** Fills the other seats with `crates/room/examples/guests.rs`, and starts the game. */
async function withHeadlessGuests([host], relay, use) {
  const options = [relay.plainAddress, await host.roomCode.textContent(), ...HEADLESS];
  const guests = spawn("target/release/examples/guests", options, { stdio: "inherit" });
  try {
    await expect(host.members).toHaveCount(ON_PAGES.length + HEADLESS.length);
    await host.press("Start game");
    return await use();
  } finally {
    guests.kill();
  }
}

/** Each tap on one guest's page, to the frame on the other's. */
async function tapsToOutcomes(phones) {
  const [host, ...guests] = phones;
  const samples = [];
  while (samples.length < TAPS) {
    // Nothing is asked of any page until the turn has been drawn and acted out.
    await sleep(1000);
    if (await host.winner.isVisible()) {
      await host.press("Play again");
      continue;
    }
    const [name] = await host.acting.allTextContents();
    const actor = phones[ON_PAGES.indexOf(name)];
    if (!actor) {
      continue;
    }
    const [turn, words] = [(await host.turn()) + 1, await host.conditions.allTextContents()];
    await actor.cards
      .nth(words.findLastIndex((word, seat) => word !== "dead" && phones[seat] !== actor))
      .tap();
    await sleep(400);
    await actor.commit.tap();
    await sleep(500);
    if (actor !== host) {
      const { page } = guests.find((guest) => guest !== actor);
      const tapped = await actor.page.evaluate(() => window.times.tapped);
      // An earlier game had a turn of this number too.
      const delay = ([turn, tapped]) =>
        window.times.painted[turn] > tapped && window.times.painted[turn] - tapped;
      samples.push(await (await page.waitForFunction(delay, [turn, tapped])).jsonValue());
    }
  }
  return samples;
}

/** The host's socket died while it was in another app. From its page being shown, until the guest is in. */
async function getIn(party, host, number) {
  host.link.cut();
  const guest = await party.ask(host, NAMES[number + 1]);
  await expect(guest.joinStatus).toContainText("Waiting for the host", { timeout: 15_000 });
  host.link.mend();
  const start = performance.now();
  await show(host);
  await untilConnection(guest, "online");
  const time = performance.now() - start;
  await guest.page.close();
  return time;
}

function show({ page }) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

function untilConnection({ page }, state) {
  const isSo = (state) => document.querySelector("[data-testid=connection]")?.dataset.state === state;
  return page.waitForFunction(isSo, state, { polling: 20 });
}

/** From the relay listening again and the pages being shown, until the last of them is online. */
async function comeBack(phones, relay) {
  const allAre = (state) => Promise.all(phones.map((phone) => untilConnection(phone, state)));
  await relay.stop();
  await allAre("reconnecting");
  await sleep(5000);
  await relay.restart();
  const start = performance.now();
  await Promise.all(phones.map(show));
  await allAre("online");
  return performance.now() - start;
}

/** From the heir's tap, until the last guest is online with it. */
async function carryOn(party) {
  const [television, heir, ...guests] = await party.aroundTelevision(NAMES.slice(0, 4));
  await heir.press("Start game");
  await expectTurn(guests, 0);
  await television.page.close();
  await heir.button("Carry on here").waitFor({ timeout: 45_000 });
  await sleep(500);
  const start = performance.now();
  await heir.button("Carry on here").click();
  await Promise.all(guests.map((guest) => untilConnection(guest, "online")));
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

export async function* room(rig) {
  const timed = {
    hurried: false,
    device: { hasTouch: true, reducedMotion: "reduce" },
    before: (page) => page.addInitScript(noteTimes),
  };
  const entries = await withRelay(rig, async (party) => {
    const [host] = await party.gather([NAMES[0]], { hasOwnLink: true });
    return repeat(10, (number) => getIn(party, host, number));
  });
  yield `a waiting guest in after the host returns: ${spread(entries)} (goal: 3,000 ms)`;
  const [taps, returns] = await withRelay(rig, async (party, relay) => {
    const phones = await party.gather(ON_PAGES, timed);
    // At this pace there is no wind-up to wait for.
    await phones[0].press("Menu", "Settings");
    await phones[0].page.getByLabel("Computer turns").selectOption("Fast");
    await phones[0].press("Close");
    return withHeadlessGuests(phones, relay, async () => [
      await tapsToOutcomes(phones),
      await repeat(5, () => comeBack(phones, relay)),
    ]);
  });
  yield `a guest's tap to another's frame, 8 players: ${spread(taps)} (goal: 100 ms at the 95th)`;
  yield `all three pages back after the relay returns: ${spread(returns)} (goal: 2,000 ms)`;
  const successions = await repeat(3, () => withRelay(rig, carryOn));
  yield `three guests with a new host after its tap: ${spread(successions)} (goal: 3,000 ms)`;
  yield `30 guests, 300 turns: the host sends ${(hostsBytes() / 1000).toFixed(0)} KB to each relay (goal: 200)`;
  const measured = { before: (page) => page.addInitScript(exposeModuleMemory) };
  yield* await withRelay(rig, async (party) => hostsMemory(await party.playing(ON_PAGES, measured)));
}
