// Fails a whole run of the browser tests in which some control was offered, and no test used it.

import { readdirSync } from "node:fs";
import { unusedControls } from "./unused.js";

/** The underscore keeps it out of a failed test's report. */
export const ATTACHMENT = "_controls";

const NARROWING = /^(-g|-G|--grep|--shard|--last-failed|--only-changed|--test-list|--list|--ui)/;

export default class ControlsReporter {
  #notes = [];
  #isWholeRun = false;

  onBegin(_config, run) {
    const suite = run.suites.find((suite) => suite.project().name === "chromium");
    if (suite && !process.argv.some((argument) => NARROWING.test(argument))) {
      const files = readdirSync(suite.project().testDir, { recursive: true });
      this.#isWholeRun = suite.suites.length === files.filter((file) => file.endsWith(".spec.js")).length;
    }
  }

  onTestEnd(_test, { attachments }) {
    const attached = attachments.filter(({ name }) => name === ATTACHMENT);
    this.#notes.push(...attached.flatMap(({ body }) => JSON.parse(body)));
  }

  onEnd() {
    if (!this.#isWholeRun) {
      return;
    }
    const unused = unusedControls(this.#notes);
    if (this.#notes.length === 0) {
      console.error("No test saw any control, so tests/controls/watch.js no longer fits the page.");
    } else if (unused.length > 0) {
      console.error(["No test uses these controls. Use each, and check its result:", ...unused].join("\n  "));
    } else {
      console.log("Every control that was offered was used.");
      return;
    }
    return { status: "failed" };
  }

  printsToStdio() {
    return false;
  }
}
