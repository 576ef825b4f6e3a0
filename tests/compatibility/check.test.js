// Shows that the check can fail, and that it accepts the usual ways round.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const BAD_STYLES = {
  "a { display: flex; place-content: safe center }": "place-content: safe",
  "a { display: flex; align-content: safe center }": "align-content: safe",
  "a { justify-content: safe center }": "justify-content: safe",
  "a { align-content: center }": "align-content on a block",
  "a { user-select: none }": "user-select: none",
  "a { mask: none }": "mask: none",
  "a { field-sizing: content }": "field-sizing: content",
  "a { width: 1cap }": "the unit cap",
  "a { --width: round(1%, 1px) }": "round()",
  "a { color: light-dark(red, blue) }": "light-dark()",
  "a { color: rgb(from red r g b) }": "rgb(from)",
  "a { transition-timing-function: linear(0, 1) }": "linear()",
  "a:not(:popover-open) { color: red }": ":popover-open",
  "a::details-content { color: red }": "::details-content",
  "a { & b { color: red } }": "nesting",
  "a { .b { color: red } }": "this syntax",
  "@starting-style { a { color: red } }": "@starting-style",
  "@media (scripting: none) { a { color: red } }": "@media (scripting)",
  "@container style(--on: 1) { a { color: red } }": "@container style()",
};
const GOOD_STYLES = [
  "@supports (field-sizing: content) { a { field-sizing: content } }",
  "a { -webkit-user-select: none; user-select: none; -webkit-mask: none; mask: none }",
  ".a { display: grid } .b .a { align-content: center }",
];
const BAD_SCRIPTS = {
  "requestIdleCallback(f)": "requestIdleCallback",
  "Promise.withResolvers()": "Promise.withResolvers",
  "URL.canParse(a)": "URL.canParse",
  "document.startViewTransition(f)": "document.startViewTransition",
  "a.showPopover()": ".showPopover",
  "/a/v": "this syntax",
};
const GOOD_SCRIPTS = ["const scheduler = [1]; scheduler.at(-1)", 'Reflect.get(window, "scheduler")'];

for (const [check, bad, good] of [
  [checkStyles, BAD_STYLES, GOOD_STYLES],
  [checkScripts, BAD_SCRIPTS, GOOD_SCRIPTS],
]) {
  const found = (sample) => check({ sample }).map(({ feature }) => feature);
  test(`${check.name} finds what an old browser lacks`, () => {
    for (const [sample, feature] of Object.entries(bad)) {
      assert.deepEqual(found(sample), [feature], sample);
    }
  });
  test(`${check.name} passes what works in all of them`, () => {
    assert.deepEqual(good.flatMap(found), []);
  });
}

test("the command fails, and names each place that is not allowed", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "compatibility-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "styles"));
  mkdirSync(join(cwd, "assets"));
  writeFileSync(join(cwd, "styles/a.css"), "a { text-wrap: balance }\nb { text-wrap: nowrap }");
  writeFileSync(join(cwd, "assets/a.js"), "URL.canParse(a)");

  const command = fileURLToPath(new URL("check.js", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [command], { cwd, encoding: "utf8" });
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/a\.\w+:\d/g), ["a.css:2", "a.js:1"]);
});
