// The dice and the rules again, sharing no code with the game, to check the page against.

const QUARTER_ROUNDS = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
];

function chaCha8Block(key, counter) {
  const start = Uint32Array.of(0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, ...key, counter, 0, 0, 0);
  const words = start.slice();
  const mix = (sum, term, mixed, bits) => {
    words[sum] += words[term];
    const word = words[mixed] ^ words[sum];
    words[mixed] = (word << bits) | (word >>> (32 - bits));
  };
  for (let doubleRound = 0; doubleRound < 4; doubleRound++) {
    for (const [a, b, c, d] of QUARTER_ROUNDS) {
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return words.map((word, index) => word + start[index]);
}

function* rolls(dice) {
  for (let counter = 0; ; counter++) {
    for (const word of chaCha8Block([dice, 0, 0, 0, 0, 0, 0, 0], counter)) {
      if (word < 4294967292) {
        yield word % 21;
      }
    }
  }
}

/** The first dice whose opening rolls pass these tests, one for each roll. */
export function diceWith(...tests) {
  for (let dice = 1; ; dice++) {
    const die = rolls(dice);
    if (tests.every((passes) => passes(die.next().value))) {
      return dice;
    }
  }
}

const LIVING = [
  [100, "excellent"],
  [90, "very good"],
  [80, "good"],
  [70, "average"],
  [60, "poor"],
  [50, "very poor"],
  [40, "terrible"],
  [1, "critical"],
];

const isZombie = ({ health }) => health <= -11 && health >= -100;
const isInPlay = (player) => player.health > 0 || isZombie(player);

function attack(attacker, target, roll, literal) {
  if (!isZombie(attacker) && roll < 10) {
    return "miss";
  }
  const wasLiving = target.health > 0;
  target.health -= roll * (isZombie(attacker) ? Math.max(attacker.kills, literal ? 0 : 1) : 1);
  if (isInPlay(target)) {
    return wasLiving && isZombie(target) ? "turned" : "hit";
  }
  attacker.kills++;
  return target.health < -100 ? "destroyed" : "killed";
}

/**
 * The whole game that `autoplay` plays with these dice. `shown` has what each turn should show,
 * `targets` the seats attacked, and `health` everyone's secret after each turn.
 */
export function modelGame({ names, dice = 1, quick = false, literal = false, mixed = false }) {
  const players = names.map((name, seat) => ({ name, seat, health: quick ? 50 : 100, kills: 0 }));
  const condition = (player) =>
    LIVING.find(([least]) => player.health * (quick ? 2 : 1) >= least)?.[1] ??
    (isZombie(player) ? "zombie" : "dead");
  const die = rolls(dice);
  const game = { shown: [], targets: [], health: [] };
  let [inPlay, attacker] = [players, players[0]];
  while (inPlay.length > 1) {
    const offset = mixed ? Math.floor(game.shown.length ** 1.5) + 1 : 1;
    const target = inPlay[(inPlay.indexOf(attacker) + offset) % inPlay.length];
    const outcome = target === attacker ? "forfeit" : attack(attacker, target, die.next().value, literal);
    game.shown.push({ outcome, conditions: players.map(condition) });
    game.targets.push(target.seat);
    game.health.push(players.map(({ health }) => health));
    inPlay = players.filter(isInPlay);
    attacker = inPlay.find(({ seat }) => seat > attacker.seat) ?? inPlay[0];
  }
  return { ...game, players, winner: attacker.name, zombieWon: isZombie(attacker) };
}

/** The first dice that give a game which passes the test: the table with them, and that game. */
export function findGame(table, isWanted) {
  for (let dice = 1; dice < 1e6; dice++) {
    const game = modelGame({ ...table, dice });
    if (isWanted(game, dice)) {
      return { table: { ...table, dice }, ...game };
    }
  }
  throw new Error("No dice give such a game");
}

export function has(game, ...outcomes) {
  return outcomes.every((outcome) => game.shown.some((turn) => turn.outcome === outcome));
}

/** A table part of the way through its game. A negative `turns` counts back from the end. */
export function after(table, turns = Infinity) {
  return { ...table, targets: modelGame(table).targets.slice(0, turns) };
}
