// Writes saves in format 2 of docs/saves.md, sharing no code with the game.

export const SAVE_KEY = "last-one-standing:save";

export const ROOM_KEY = "last-one-standing:room";

export const MAX_SAVE_BYTES = 5 * 1024 * 1024;

const PERSONALITIES = [null, "wildcard", "bully", "avenger", "tactician"];

export const NAMES = `Sam Alex Priya Mo Zoë Kenji Olu Freya Diego Nana Bea Tom Alexandra Yusuf Mei
  Ivan Noor Gus Lola Raj Hana Finn Abi Luca Tess Omar Ida Max Cleo Wei`.split(/\s+/);

function varint(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

function checksum(bytes) {
  const sum = Buffer.alloc(4);
  sum.writeUInt32LE(bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5));
  return [...sum];
}

/** `targets` has the seat attacked on each turn; `computers` has a personality or null for each seat. */
export function encodeGame({
  names,
  computers = [],
  targets = [],
  dice = 1,
  quick = false,
  literal = false,
}) {
  const seat = (name, index) => [
    ...varint(Buffer.byteLength(name)),
    ...Buffer.from(name),
    index,
    PERSONALITIES.indexOf(computers[index] ?? null),
  ];
  const diceSeed = Buffer.alloc(32);
  diceSeed.writeUInt32LE(dice);
  const [id, computerSeed, first] = [1, 1, 0];
  const bytes = [
    [id, ...diceSeed, computerSeed, Number(quick), Number(literal), first],
    varint(names.length),
    names.flatMap(seat),
    varint(targets.length),
    targets.flatMap((target) => varint(target * 16)),
  ].flat();
  return `los1.${Buffer.from([...bytes, ...checksum(bytes)]).toString("base64url")}`;
}

/** Everyone forfeiting in turn, which is legal whatever the dice. */
export function forfeits(players, turns) {
  return Array.from({ length: turns }, (_, turn) => turn % players);
}

/** A whole stored document, with this table in the roster and, unless `changes` says otherwise, at play. */
export function saveOf(table, changes = {}) {
  return JSON.stringify({
    format: "last-one-standing",
    version: 2,
    game: encodeGame(table),
    roster: table.names.map((name, index) => ({
      name,
      character: index,
      computer: table.computers?.[index] ?? null,
    })),
    player_count: table.names.length,
    quick_game: table.quick ?? false,
    literal_zombies: table.literal ?? false,
    brawl: false,
    rung: null,
    evening: null,
    ladder: [],
    hall_of_fame: [],
    settings: { muted: false, pace: "normal" },
    ...changes,
  });
}

/** A hall of fame of this many people, best first. */
export function hallOf(people) {
  return Array.from({ length: people }, (_, index) => ({
    name: `Person ${index + 1}`,
    played: people,
    won: people - index,
    kills: 0,
    turned: 0,
  }));
}

/** A save of exactly this many bytes, nearly all of them in the hall of fame. */
export function saveOfSize(table, bytes) {
  const hall_of_fame = hallOf(Math.floor(bytes / 75));
  const shortfall = bytes - Buffer.byteLength(saveOf(table, { hall_of_fame }));
  for (let added = 0; added < shortfall; added++) {
    hall_of_fame[added % hall_of_fame.length].name += "x";
  }
  return saveOf(table, { hall_of_fame });
}

/** Has the page find this text on its first load. Later loads find what it has stored since. */
export function preload(page, text, key = SAVE_KEY) {
  return page.addInitScript(
    ([key, text]) => origin !== "null" && (localStorage.getItem(key) ?? localStorage.setItem(key, text)),
    [key, text],
  );
}
