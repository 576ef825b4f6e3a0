// What the last release stored in the middle of a room plays on.
import { readFileSync } from "node:fs";
import { expectTurn, finish } from "../support/party.js";
import { preload, ROOM_KEY } from "../support/saves.js";
import { expect, test } from "./fixtures.js";

const fixture = (name) => readFileSync(`tests/fixtures/release-2/${name}.json`, "utf8");
const shown = JSON.parse(fixture("expected")).host;

test("a stored host and its guests keep their code, seats and score, and play on", async ({ party }) => {
  await party.addRelay();
  const reopen = (room, save) =>
    party.phone({
      save,
      before: async (page) => {
        // A guest's record lapses after a day. The clock starts a minute later, and runs.
        await page.addInitScript((start) => {
          const [now, shift] = [Date.now, start - Date.now()];
          Date.now = () => now() + shift;
        }, shown.written_ms + 60_000);
        await preload(page, fixture(room), ROOM_KEY);
      },
    });
  const phones = [
    await reopen("host-room", fixture("host-save")),
    await reopen("guest-room"),
    await reopen("second-guest-room"),
  ];
  const [host, zoë] = phones;
  await expectTurn(phones, shown.turn);
  for (const phone of phones) {
    await phone.expectConnection("online");
    await expect(phone.connection).toContainText(shown.code);
    await expect(phone.connection).toContainText(shown.progress);
    await expect(phone.names).toHaveText(shown.seats);
    await expect(phone.conditions).toHaveText(shown.conditions);
  }
  await expect(zoë.cards.nth(1)).toContainText(/champion, with 1 win.*You/);

  await finish(phones);
  await expect(zoë.page.getByText(/^Wins after 3 games: /)).toContainText(/Sam [12]/);
  await host.press("Play again");
  await expect(zoë.names).toHaveText([...shown.seats, "Mo"]);
});
