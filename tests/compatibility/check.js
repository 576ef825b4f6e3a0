// Fails if the styles or the page's scripts use something that a supported browser lacks.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ALLOWED } from "./browsers.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

function read(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  const files = names.map((name) => join(folder, name));
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")]));
}

function allows(name, { feature, file }) {
  return [feature, feature.split(": ")[0], `${feature} in ${basename(file)}`].includes(name);
}

const allowed = Object.keys(ALLOWED);
const findings = [...checkStyles(read("styles", ".css")), ...checkScripts(read("assets", ".js"))];
const problems = [
  ...findings
    .filter((finding) => !allowed.some((name) => allows(name, finding)))
    .map(
      ({ file, line, feature, browsers }) => `${file}:${line}: “${feature}” is not in ${browsers.join(", ")}`,
    ),
  ...allowed
    .filter((name) => !findings.some((finding) => allows(name, finding)))
    .map((name) => `“${name}” no longer needs to be allowed`),
];
if (problems.length > 0) {
  console.error(problems.join("\n"));
  console.error("Use @supports or a fallback. What is harmless goes in tests/compatibility/browsers.js.");
  process.exitCode = 1;
}
