// Tells controls apart by where they are and by their hook or message, whatever names fill it in.

import { readFileSync } from "node:fs";

/** Each English message or variant of one line. Those with the most words of their own come first. */
function readPatterns() {
  const patterns = [];
  let id;
  for (const line of readFileSync("locales/en.ftl", "utf8").split("\n")) {
    id = line.match(/^(\w+) =/)?.[1] ?? id;
    const text = line.match(/^(?:\w+ =|\s+\*?\[.*?\]) (.*)(?<!->)$/)?.[1] ?? "";
    const words = text.split(/\{.*?\}/);
    const escaped = words.map((part) => part.replace(/[^\w ]/g, (sign) => `\\${sign}`));
    patterns.push({
      id,
      weight: words.join("").trim().length,
      shape: new RegExp(`^${escaped.join(".+")}$`, "s"),
    });
  }
  return patterns.filter(({ weight }) => weight > 0).sort((one, other) => other.weight - one.weight);
}

/** A line for each control that these notes have as offered, and never as used. */
export function unusedControls(notes) {
  const patterns = readPatterns();
  const idOf = (text) => patterns.find(({ shape }) => shape.test(text))?.id ?? text;
  const keyOf = ({ dialog, part, hook, label }) =>
    `${part ?? `dialog ${idOf(dialog)}`} ${hook ?? idOf(label)}`;
  const inState = (wanted) => notes.filter(({ state }) => state === wanted);
  const offered = new Map(inState("offered").map((note) => [keyOf(note), note]));
  for (const note of inState("used")) {
    offered.delete(keyOf(note));
  }
  return [...offered.values()]
    .map(({ dialog, part, hook, label }) => `${part ?? `dialog “${dialog}”`}: ${hook ?? `“${label}”`}`)
    .sort();
}
