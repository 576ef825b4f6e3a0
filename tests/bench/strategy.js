import { execFileSync } from "node:child_process";

const GAMES = 6000;
/** The opponent, the size of the table, the flags, and the share to beat. */
const TRIALS = [
  ["wildcard", 4, [], 27],
  ["bully", 4, [], 45],
  ["avenger", 4, [], 38],
  ["wildcard", 4, ["--brawl"], 38],
  ["wildcard", 2, ["--brawl"], 68],
  ["bully", 4, ["--brawl"], 25],
  ["avenger", 4, ["--brawl"], 25],
  ...["jab", "swing", "haymaker"].flatMap((punch) => [
    [`wildcard:${punch}`, 4, ["--brawl"], 25],
    [`wildcard:${punch}`, 2, ["--brawl"], 50],
  ]),
];

function winsFrom(seat, opponent, players, flags) {
  const seats = Array(players).fill(opponent).with(seat, "tactician").join(",");
  const options = ["--seats", seats, "--games", GAMES / players, "--seed", seat + 1, "--json", ...flags];
  return JSON.parse(execFileSync("target/release/examples/simulate", options.map(String))).wins[seat];
}

export function* strategy() {
  for (const [opponent, players, flags, goal] of TRIALS) {
    const wins = Array.from({ length: players }, (_, seat) => winsFrom(seat, opponent, players, flags));
    const share = wins.reduce((sum, count) => sum + count) / GAMES;
    const margin = 1.96 * Math.sqrt((share * (1 - share)) / GAMES);
    const table = `${flags.length ? "Brawl" : "Classic"}, against ${players - 1} x ${opponent}`;
    yield `${table}: ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} (goal: ${goal}%)`;
  }
}

export function ladder() {
  return execFileSync("target/release/examples/measure").toString().trimEnd().split("\n");
}
