import { expect, test } from "@playwright/test";

test("the tests' browser has everything off that Playwright turns off", async ({ browser }) => {
  const devtools = await browser.newBrowserCDPSession();
  const { commandLine } = await devtools.send("SystemInfo.getInfo");
  const lists = [...commandLine.matchAll(/--disable-features=(\S+)/g)].map(([, list]) => list.split(","));
  expect(lists.length).toBeGreaterThan(1);
  expect(lists.at(-1)).toEqual(expect.arrayContaining(lists[0]));
});
