// Finds what the oldest browsers lack in scripts.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { analyze } from "eslint-scope";
import { data, EDITION, lacking } from "./browsers.js";

const { api, javascript, webassembly } = data;
const CLASSES = { ...api, ...javascript.builtins, WebAssembly: webassembly.api };
const GLOBALS = { ...api.WorkerGlobalScope, ...api.Window, ...CLASSES };
/** The globals whose class is known. */
const INSTANCES = {
  window: GLOBALS,
  self: GLOBALS,
  globalThis: GLOBALS,
  document: api.Document,
  navigator: api.Navigator,
};

/** MDN's entries for each name of a member, in whichever class. */
const MEMBERS = new Map();
for (const owner of [...Object.values(CLASSES), ...Object.values(javascript.builtins.Intl)]) {
  for (const [name, entry] of Object.entries(owner)) {
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), entry]);
  }
}

/** With no types to go by, a member counts as missing only if it is missing from every class. */
function lackingMember(name) {
  const lists = (MEMBERS.get(name) ?? []).map((entry) => lacking(entry));
  return lists.sort((one, other) => one.length - other.length)[0] ?? [];
}

function checkScript(file, text) {
  const options = { ecmaVersion: EDITION, sourceType: "module", locations: true, ranges: true };
  let tree;
  try {
    tree = parse(text, options);
  } catch (error) {
    return [{ file, line: error.loc.line, feature: "this syntax", browsers: [`ES${EDITION}`] }];
  }
  const globals = new Set(analyze(tree, options).globalScope.through.map(({ identifier }) => identifier));
  // A name that the script uses as a key is taken for its own.
  const keys = new Set();
  full(tree, ({ properties = [] }) => {
    for (const { key } of properties) {
      keys.add(key?.name);
    }
  });
  const findings = [];
  const note = (node, feature, browsers) =>
    findings.push({ file, line: node.loc.start.line, feature, browsers });

  full(tree, (node) => {
    if (globals.has(node)) {
      note(node, node.name, lacking(GLOBALS[node.name]));
    } else if (node.type === "MemberExpression" && !node.computed) {
      const { object, property } = node;
      const owner = globals.has(object) ? (INSTANCES[object.name] ?? CLASSES[object.name]) : undefined;
      const entry = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (entry) {
        note(property, `${object.name}.${property.name}`, lacking(entry));
      } else if (!keys.has(property.name)) {
        note(property, `.${property.name}`, lackingMember(property.name));
      }
    }
  });
  return findings.filter(({ browsers }) => browsers.length > 0);
}

/** Takes each file's text by its name. */
export function checkScripts(files) {
  return Object.entries(files).flatMap(([file, text]) => checkScript(file, text));
}
