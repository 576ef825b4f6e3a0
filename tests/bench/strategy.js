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

const CUP = ["--cup", 3, "--showdown"];
/** The opponent, and the share of Cups to beat against three of them. */
const CUP_GOALS = { wildcard: 33, bully: 35, avenger: 35 };
const TWISTS = ["bounty", "undead", "hunt", "partners"];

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
  const game = { "--brawl": "Brawl", "--showdown": "Showdown", "--cup": `Cup of ${flags[1]}` }[flags[0]];
  const table = `${game ?? "Classic"}, against ${players - 1} x ${opponent}`;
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
    const { wins: _wins, mean_points: _points, ...counts } = simulate(options);
    yield `Showdown, ${players} Wildcards: ${JSON.stringify(counts)}`;
  }
  yield* cups();
}

function* cups() {
  for (const [opponent, goal] of Object.entries(CUP_GOALS)) yield trial(opponent, 4, CUP, goal, 5000);
  for (const flags of [[], ...TWISTS.map((twist) => ["--twist", twist]), ["--cup", 3]]) {
    for (const players of [4, 8]) {
      const seats = Array(players).fill("wildcard");
      const tally = simulate(["--seats", seats, "--games", 100_000, "--showdown", ...flags]);
      const points = tally.mean_points.reduce((sum, mean) => sum + mean) / players;
      const table = `${flags.join(" ") || "No twist"}, ${players} Wildcards`;
      yield `${table}: ${tally.mean_rounds.toFixed(2)} rounds, ${points.toFixed(2)} points each`;
    }
  }
}

const linesOf = (example) => () =>
  execFileSync(`target/release/examples/${example}`).toString().trimEnd().split("\n");

export const ladder = linesOf("measure");
export const daily = linesOf("measure-days");
