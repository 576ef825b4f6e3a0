import { execFileSync } from "node:child_process";
import { median, repeat } from "./measure.js";

const FOUR_WILDCARDS = "wildcard,wildcard,wildcard,wildcard";

/** Plays four Wildcards on one core. Gives the games a second, and the simulator's JSON. */
function run(...flags) {
  const options = ["--seats", FOUR_WILDCARDS, "--games", "500000", "--json", ...flags];
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const start = performance.now();
  const tally = JSON.parse(execFileSync("target/release/examples/simulate", options, { env }));
  return { ...tally, rate: tally.games / ((performance.now() - start) / 1000) };
}

function turnsASecond() {
  const { rate, mean_turns } = run();
  return rate * mean_turns;
}

export async function simulator() {
  const turns = median(await repeat(5, turnsASecond));
  const showdowns = median(await repeat(5, () => run("--showdown").rate));
  return [
    `${(turns / 1e6).toFixed(1)} million turns a second (goal: 10)`,
    `${(showdowns / 1e3).toFixed(0)} thousand Showdowns a second (goal: 200)`,
  ];
}
