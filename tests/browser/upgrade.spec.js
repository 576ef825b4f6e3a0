// What the last release stored, alone or in a room, plays on.
import { readFileSync } from "node:fs";
import { expectTurn, finish } from "../support/party.js";
import { preload, ROOM_KEY } from "../support/saves.js";
import { expect, test } from "./fixtures.js";

const fixture = (name) => readFileSync(`tests/fixtures/release-2/${name}.json`, "utf8");
const expected = JSON.parse(fixture("expected"));

function reopen(party, room, save) {
  return party.phone({
    save: save && fixture(save),
    before: async (page) => {
      // A guest's record lapses after a day. The clock starts a minute later, and runs.
      await page.addInitScript((start) => {
        const [now, shift] = [Date.now, start - Date.now()];
        Date.now = () => now() + shift;
      }, expected.host.written_ms + 60_000);
      await preload(page, fixture(room), ROOM_KEY);
    },
  });
}

test("a stored evening keeps its game, score, hall of fame and ladder", async ({ game, page }) => {
  const shown = expected.save;
  await game.open({ save: fixture("save") });
  await game.expectTurn(shown.turn);
  await expect(page.locator(".progress")).toHaveText(shown.progress);
  await expect(game.names).toHaveText(shown.seats);
  await expect(game.conditions).toHaveText(shown.conditions);
  await game.press("Menu", "Hall of fame");
  await expect(game.dialog.locator("tbody tr")).toContainText(shown.hall_of_fame.map(({ name }) => name));
  await game.press("Close");
  await game.autoplay();
  await expect(page.getByText(/^Wins after 3 games: /)).toContainText("Zoë 1");
  await game.press("New game", "Drop the score");
  // The ladder has grown since.
  await expect(game.button(shown.ladder.replace("of 12", "of 18"))).toBeVisible();
});

test("a stored host and its guests keep their code, seats and score, and play on", async ({ party }) => {
  const shown = expected.host;
  await party.addRelay();
  const phones = [await reopen(party, "host-room", "host-save")];
  for (const room of ["guest-room", "second-guest-room", "latecomer-room", "watcher-room"]) {
    phones.push(await reopen(party, room));
  }
  const [host, zoë, , mo, watcher] = phones;
  await expectTurn(phones, shown.turn);
  for (const phone of phones) {
    await phone.expectConnection("online");
    await expect(phone.connection).toContainText(shown.code);
    await expect(phone.connection).toContainText(shown.progress);
    await expect(phone.names).toHaveText(shown.seats);
    await expect(phone.conditions).toHaveText(shown.conditions);
  }
  await expect(zoë.cards.nth(1)).toContainText(/in the lead, with 1 win.*You/);
  await expect(zoë.lineUp).toContainText(expected.guest.lined_up);
  await watcher.page.close();

  await finish(phones.slice(0, -1));
  await expect(zoë.page.getByText(/^Wins after 3 games: /)).toContainText(/Sam [12]/);
  await host.press("Play again");
  await expect(zoë.names).toHaveText([...shown.seats, "Mo"]);
  await expect(mo.cards.last()).toContainText("You");
});

test("a stored lobby keeps its code, lock and score", async ({ party }) => {
  const { code, next_game } = expected.lobby_host;
  await party.addRelay();
  const host = await reopen(party, "lobby-host-room", "lobby-host-save");
  await expect(host.roomCode).toHaveText(code);
  await expect(host.page.getByLabel("Lock the room")).toBeChecked();
  await host.press("Start game");
  await expect(host.names).toHaveText(next_game.seats);
  await expect(host.connection).toContainText("Game 3");
  await expect(host.cards.filter({ hasText: "in the lead, with 1 win" })).toContainText(["Sam", "Zoë"]);
});
