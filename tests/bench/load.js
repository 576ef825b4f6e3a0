import { gzip } from "../support/host.js";
import { forfeits, NAMES, preload, saveOf } from "../support/saves.js";
import { median, ms, onAPhone, repeat } from "./measure.js";

const ROUND_TRIP = 150;
const BYTES_A_MILLISECOND = 1_600 / 8;

async function timeLoad({ page, game }) {
  await page.goto(game.url, { waitUntil: "commit" });
  return page.evaluate(async () => ({
    ready: await window.ready,
    title: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  }));
}

function slowTheLink(devtools) {
  const throughput = BYTES_A_MILLISECOND * 1000;
  const link = { latency: ROUND_TRIP, downloadThroughput: throughput, uploadThroughput: throughput };
  return devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
}

export async function coldLoad(rig) {
  const needed = [...rig.host.files].filter(([path]) =>
    /^(index\.html|last-one-standing|locales\/en-|relays)/.test(path),
  );
  const bytes = needed.reduce((sum, [, file]) => sum + gzip(file).length, 0);
  const limit = 2 * ROUND_TRIP + bytes / BYTES_A_MILLISECOND;
  const visitTwice = async (phone) => {
    await phone.devtools.send("Network.enable");
    await slowTheLink(phone.devtools);
    const first = await timeLoad(phone);
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await phone.page.context().setOffline(true);
    return { ...first, again: (await timeLoad(phone)).ready };
  };
  const loads = await repeat(5, () => onAPhone(rig, visitTwice, { serviceWorkers: "allow" }));
  const [ready, title, again] = ["ready", "title", "again"].map((key) =>
    median(loads.map((load) => load[key])),
  );
  return [
    `${(bytes / 1000).toFixed(1)} KB, so the wire's limit is ${ms(limit)}`,
    `ready in ${ms(ready)}, ${(ready / limit).toFixed(2)} times the limit (goal: 1.3)`,
    `title in ${ms(title)}, ${(title / ready).toFixed(2)} of the time to ready (goal: 0.35)`,
    `repeat visit with no network, ready in ${ms(again)}`,
  ];
}

export async function reopening(rig) {
  const table = (players, turns) => ({ names: NAMES.slice(0, players), targets: forfeits(players, turns) });
  const starts = [null, table(4, 0), table(4, 5000), table(30, 0), table(30, 5000)];
  const open = (table) =>
    onAPhone(rig, async (phone) => {
      if (table) {
        await preload(phone.page, saveOf(table));
      }
      await timeLoad(phone);
      return timeLoad(phone);
    });
  // Taken in turn, so that a busy spell on the machine slows all of them alike.
  const rounds = await repeat(21, () => repeat(starts.length, (index) => open(starts[index])));
  const over = (index) => ms(median(rounds.map((round) => round[index].ready - round[0].ready)));
  const line = ({ names, targets }, index) =>
    `${names.length} players at turn ${targets.length}: ${over(index + 1)} over an empty start`;
  const empty = median(rounds.map(([lobby]) => lobby.ready));
  return [`empty start: ${ms(empty)}`, ...starts.slice(1).map(line)];
}
