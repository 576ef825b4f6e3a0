// Firefox and WebKit as their distributors ship them, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";

export const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
    },
  },
  WebKit: {
    program: "WebKitWebDriver",
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { args: ["--automation"] },
    },
  },
};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts an engine, hands its driver to `use`, and stops it again. */
export async function drive({ program, capabilities }, use) {
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    try {
      await driver.manage().setTimeouts({ implicit: 15_000, script: 90_000 });
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    server.kill();
  }
}
