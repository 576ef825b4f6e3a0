import { after, modelGame } from "../support/model.js";
import { encodeGame, MAX_SAVE_BYTES, saveOf } from "../support/saves.js";
import { DUO, expect, TRIO, test } from "./fixtures.js";

const goodSave = saveOf(after({ names: TRIO }, 7));

test("an export carries the game, roster and records to another phone", async ({ game, otherPhone }) => {
  const hall_of_fame = [{ name: "Sam", played: 2, won: 1, kills: 3, turned: 0, character: 4 }];
  await game.resume(after({ names: TRIO }, 7), { hall_of_fame });
  await game.press("Menu", "Settings");
  const file = await game.download("Export");
  const { evening: _replaced, ...kept } = JSON.parse(goodSave);
  expect(JSON.parse(file)).toEqual({
    ...kept,
    version: 4,
    members: expect.stringMatching(/^los-evening2\./),
    hall_of_fame,
  });

  await otherPhone.resume({ names: DUO }, { hall_of_fame: [{ ...hall_of_fame[0], name: "Stranger" }] });
  await otherPhone.press("Menu", "Settings");
  await otherPhone.import(`\ufeff${JSON.stringify(JSON.parse(file), null, "\t").replaceAll("\n", "\r\n")}`);
  await expect(otherPhone.dialog).toContainText("a game of 3 after 7 turns");
  await expect(otherPhone.dialog).toContainText("hall of fame, ladder and settings");
  await otherPhone.press("Replace");
  await otherPhone.expectTurn(7);
  expect(await otherPhone.stored()).toBe(file);
  expect(await otherPhone.autoplay()).toEqual(modelGame({ names: TRIO }).shown.slice(7));
});

test("an import that is refused or cancelled changes nothing", async ({ game }) => {
  await game.open({ save: goodSave });
  await game.press("Menu", "Settings");
  const damaged = encodeGame({ names: DUO }).replace("AAAA", "AABA");
  for (const [file, cause] of [
    ["name,score\n", "not valid JSON at line 1"],
    ['{"name": "another game"}', "not a Last One Standing save"],
    [Buffer.from(saveOf({ names: ["Zoë", "Sam"] }), "latin1"), "such as Windows-1252"],
    [[0x89, 0x50, 0x4e, 0x47], "not a Last One Standing save"],
    [goodSave.padEnd(MAX_SAVE_BYTES + 1), "larger than 5 MB"],
    [saveOf({ names: DUO }, { game: damaged }), "damaged"],
    [saveOf({ names: DUO }, { version: "1" }), "“version” should be a whole number"],
    [saveOf({ names: DUO }, { roster: undefined }), "“roster” is missing"],
    [goodSave.replace(',"computer":null', ""), /computer” is missing/],
  ]) {
    await game.import(file);
    await expect(game.alert).toContainText(cause);
  }
  await game.import(saveOf({ names: DUO }));
  await game.press("Cancel", "Close");
  expect(await game.stored()).toBe(goodSave);
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

for (const [encoding, encode] of Object.entries({
  "UTF-8 with a byte-order mark": (text) => `\ufeff${text}`,
  "little-endian UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
})) {
  test(`a file in ${encoding} is imported`, async ({ game }) => {
    const names = ["Zoë", "山田 🧟"];
    await game.open();
    await game.press("Menu", "Settings");
    await game.import(encode(saveOf({ names })));
    await game.press("Replace");
    await expect(game.names).toHaveText(names);
  });
}

test("a refusal is short and plain, whatever the file holds", async ({ game }) => {
  const long = "x".repeat(100_000);
  await game.open();
  await game.press("Menu", "Settings");
  for (const [changes, cause] of [
    [{ player_count: long }, "“player_count” should be a whole number"],
    [{ [long]: 1 }, "which this game does not know"],
    [{ settings: { muted: false, pace: long } }, "has a value that this game does not know"],
  ]) {
    await game.import(saveOf({ names: DUO }, changes));
    await expect(game.alert).toContainText(cause);
    expect((await game.alert.textContent()).length).toBeLessThan(200);
  }
});
