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

const MOVES = ["jab", "smash", "counter"];
/** Every cycle of three, which includes each single move. */
const CYCLES = MOVES.flatMap((a) => MOVES.flatMap((b) => MOVES.map((c) => `wildcard:${a}-${b}-${c}`)));

function simulate(options) {
  return JSON.parse(execFileSync("target/release/examples/simulate", [...options.map(String), "--json"]));
}

function winsFrom(seat, opponent, players, flags, games) {
  const seats = Array(players).fill(opponent).with(seat, "tactician").join(",");
  const options = ["--seats", seats, "--games", games / players, "--seed", seat + 1, ...flags];
  return simulate(options).wins[seat];
}

function trial(opponent, players, flags, goal, games = GAMES) {
  const wins = Array.from({ length: players }, (_, seat) => winsFrom(seat, opponent, players, flags, games));
  const share = wins.reduce((sum, count) => sum + count) / games;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
  const game = { "--brawl": "Brawl", "--showdown": "Showdown" }[flags[0]] ?? "Classic";
  const table = `${game}, against ${players - 1} x ${opponent}`;
  return `${table}: ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} (goal: ${goal}%)`;
}

export function* strategy() {
  for (const row of TRIALS) yield trial(...row);
  // The goal is close, so this needs a narrow interval.
  yield trial("wildcard", 4, ["--showdown"], 33, 200_000);
  for (const opponent of ["bully", "avenger"]) {
    yield trial(opponent, 4, ["--showdown"], 25);
    yield trial(opponent, 2, ["--showdown"], 50);
  }
  for (const cycle of CYCLES) yield trial(cycle, 2, ["--showdown"], 85);
  for (const players of [2, 4, 8, 30]) {
    const options = [
      "--seats",
      Array(players).fill("wildcard"),
      "--games",
      200_000,
      "--showdown",
      "--choices",
    ];
    const { wins: _bySeat, ...counts } = simulate(options);
    yield `Showdown, ${players} Wildcards: ${JSON.stringify(counts)}`;
  }
}

const linesOf = (example) => () =>
  execFileSync(`target/release/examples/${example}`).toString().trimEnd().split("\n");

export const ladder = linesOf("measure");
export const daily = linesOf("measure-days");
