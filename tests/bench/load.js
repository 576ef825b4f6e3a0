import { gzip } from "../support/host.js";
import { forfeits, NAMES, preload, saveOf } from "../support/saves.js";
import { median, ms, onAPhone, repeat } from "./measure.js";

const ROUND_TRIP = 150;
const BYTES_A_MILLISECOND = 1_600 / 8;

/** The doors, and the form that a room's link opens. */
const OPENINGS = [
  ["en", "doors", ""],
  ["ja", "doors", ""],
  ["en", "the join form", "#MW0D-RASA-WEQV"],
  ["ja", "the join form", "#MW0D-RASA-WEQV"],
];

async function timeLoad({ page, game }, address = "") {
  await page.goto(game.url + address, { waitUntil: "commit" });
  return page.evaluate(async () => ({
    ready: await window.ready,
    usable: await Promise.race([window.usable, window.ready]),
    shift: await new Promise((resolve) => setTimeout(() => resolve(window.shift), 300)),
  }));
}

function slowTheLink(devtools) {
  const throughput = BYTES_A_MILLISECOND * 1000;
  const link = { latency: ROUND_TRIP, downloadThroughput: throughput, uploadThroughput: throughput };
  return devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
}

export async function coldLoad(rig) {
  return (await repeat(OPENINGS.length, (index) => coldLoadOf(rig, ...OPENINGS[index]))).flat();
}

async function coldLoadOf(rig, language, opening, fragment) {
  const wanted = new RegExp(`^(index\\.html|last-one-standing|locales/${language}-|relays)`);
  const needed = [...rig.host.files].filter(([path]) => wanted.test(path));
  const bytes = needed.reduce((sum, [, file]) => sum + gzip(file).length, 0);
  const limit = 2 * ROUND_TRIP + bytes / BYTES_A_MILLISECOND;
  const visitTwice = async (phone) => {
    await phone.devtools.send("Network.enable");
    await slowTheLink(phone.devtools);
    const first = await timeLoad(phone, `?lang=${language}${fragment}`);
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await phone.page.context().setOffline(true);
    return { ...first, again: (await timeLoad(phone)).ready };
  };
  const loads = await repeat(5, () => onAPhone(rig, visitTwice, { serviceWorkers: "allow" }));
  const [ready, usable, shift, again] = ["ready", "usable", "shift", "again"].map((key) =>
    median(loads.map((load) => load[key])),
  );
  return [
    `${language}, ${opening}: ${(bytes / 1000).toFixed(1)} KB, so the wire's limit is ${ms(limit)}`,
    `  ready in ${ms(ready)}, ${(ready / limit).toFixed(2)} times the limit (goal: 1.3)`,
    `  usable in ${ms(usable)}, ${(usable / ready).toFixed(2)} of the time to ready (goal: 0.3)`,
    `  layout shift ${shift.toFixed(4)} (goal: under 0.02)`,
    `  repeat visit with no network, ready in ${ms(again)}`,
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
