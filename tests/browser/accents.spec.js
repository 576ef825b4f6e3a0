import { addFonts, findMissingGlyphs } from "../support/fonts.js";
import { expect, test } from "./fixtures.js";

/** Whether a style makes any difference to the pixels of a part of the page. */
async function changesPixels(name, style, clip) {
  const look = () => name.page().screenshot({ clip, animations: "disabled" });
  const before = await look();
  const own = await name.getAttribute("style");
  await name.evaluate((name, style) => Object.assign(name.style, style), style);
  const after = await look();
  await name.evaluate((name, own) => name.setAttribute("style", own), own);
  return !after.equals(before);
}

test("a letter under 30 accents draws nothing above its own box", async ({ game }) => {
  await game.resume({ names: ["Sam", `Z${"\u0303".repeat(30)}`] });
  expect(await findMissingGlyphs(game.page)).toEqual([]);
  const name = game.names.last();
  const above = { x: 0, y: 0, width: 390, height: Math.floor((await name.boundingBox()).y) - 1 };
  expect(await changesPixels(name, { visibility: "hidden" }, above)).toBe(false);
  expect(await changesPixels(name, { overflow: "visible" }, above), "the font stacks them").toBe(true);
});

test("Thai and Vietnamese names keep all their marks", async ({ game }) => {
  const names = ["น้ำผึ้งปู่", "Ẩn Nguyễn Ỗ Ậ"];
  await game.resume({ names });
  await expect(game.names).toHaveText(names);
  await addFonts(game.page, "th", "vi");
  expect(await findMissingGlyphs(game.page)).toEqual([]);
  for (const name of await game.names.all()) {
    const { x, y, width, height } = await name.boundingBox();
    const around = { x: x - 10, y: y - 10, width: width + 20, height: height + 20 };
    expect(await changesPixels(name, { overflow: "visible" }, around), await name.textContent()).toBe(false);
  }
});
