// A captain whose every tap takes most of a second to be answered.
import { expect, test } from "./fixtures.js";

test("quick taps all hold, a double tap counts once, and each shows that it is on its way", async ({
  party,
}) => {
  const [television] = await party.aroundTelevision([]);
  const url = await television.roomLink.getAttribute("href");
  const captain = await party.phone({ url, hasOwnLink: true, hurried: false });
  captain.link.lag(800);
  await captain.join("Sam");

  const add = captain.button("Add computer");
  await add.dblclick();
  await expect(add).toHaveAttribute("aria-busy", "true");
  await captain.page.getByRole("radio", { name: /^Brawl/ }).check();
  await captain.page.getByLabel("Quick game").check();
  await television.press("Room options");
  await expect(television.page.getByLabel("Quick game")).toBeChecked();
  await television.press("Close");
  await expect(television.page.getByRole("radio", { name: /^Brawl/ })).toBeChecked();
  await expect(captain.page.locator("[aria-busy]")).toHaveCount(0);
  await expect(television.page.locator(".members li")).toHaveCount(2);

  await television.page.goto("about:blank");
  await captain.expectConnection("host-away");
  await expect(add).toHaveAttribute("aria-disabled", "true");
  await expect(captain.page.getByLabel("Quick game")).toBeDisabled();
});
