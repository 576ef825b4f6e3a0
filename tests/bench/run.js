// Prints every benchmark, or those named as arguments. docs/performance.md explains them.

import { cpus } from "node:os";
import { launch } from "../support/chromium.js";
import { startHost } from "../support/host.js";
import { coldLoad, reopening } from "./load.js";
import { memory } from "./memory.js";
import { room } from "./room.js";
import { showings } from "./showing.js";
import { simulator } from "./simulator.js";
import { daily, ladder, strategy } from "./strategy.js";
import { tacticianMoves } from "./tactician.js";
import { taps } from "./tap.js";

const BENCHMARKS = {
  load: ["Cold load at 1.6 Mbit/s and 150 ms, CPU slowed 4x", coldLoad],
  tap: ["An attack by Event Timing, at the 75th percentile, CPU slowed 4x", taps],
  showing: ["The frames of a Showdown's showing, CPU slowed 4x", showings],
  reopen: ["Reopening a 5,000-turn game, CPU slowed 4x", reopening],
  tactician: ["A Tactician's choice of move, CPU slowed 4x (goal: 50 ms)", tacticianMoves],
  memory: ["Memory over 50 games in a row (goal: flat)", memory],
  simulator: ["The simulator, four Wildcards on one core", simulator],
  room: ["A room on loopback, at full speed", room],
  strategy: ["The Tactician's share of wins, seats rotated, with its 95% interval", strategy],
  ladder: ["How often each rung is won", ladder],
  daily: ["How often the Daily is won", daily],
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = wanted.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const [browser, host] = await Promise.all([launch(), startHost()]);
try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}`);
  for (const [title, measure] of wanted.map((name) => BENCHMARKS[name])) {
    console.log(`\n${title}`);
    for await (const line of await measure({ browser, host })) {
      console.log(`  ${line}`);
    }
  }
} finally {
  await browser.close();
  host.stop();
}
