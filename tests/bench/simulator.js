import { execFileSync } from "node:child_process";
import { median, repeat } from "./measure.js";

function turnsASecond() {
  const options = "--seats wildcard,wildcard,wildcard,wildcard --games 500000 --json".split(" ");
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const start = performance.now();
  const { games, mean_turns } = JSON.parse(
    execFileSync("target/release/examples/simulate", options, { env }),
  );
  return (games * mean_turns) / ((performance.now() - start) / 1000);
}

export async function simulator() {
  return [`${(median(await repeat(5, turnsASecond)) / 1e6).toFixed(1)} million turns a second (goal: 10)`];
}
