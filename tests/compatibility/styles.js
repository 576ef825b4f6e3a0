// Finds what the oldest browsers lack in style sheets.

import { generate, parse, walk } from "css-tree";
import { data, lacking } from "./browsers.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** MDN lists the values of these under their parts. */
const SHORTHANDS = {
  "place-content": ["align-content", "justify-content"],
  "place-items": ["align-items", "justify-items"],
  "place-self": ["align-self", "justify-self"],
};
const CONTAINER_QUERIES = {
  style: "style_queries_for_custom_properties",
  "scroll-state": "scroll-state_queries",
};
/** The types under which MDN lists functions. */
const FAMILIES = ["color", "gradient", "image", "basic-shape", "easing-function", "transform-function"];

function functionEntry(name) {
  const key = name === "linear" ? "linear-function" : name;
  return [types, ...FAMILIES.map((family) => types[family])].map((list) => list[key]).find(Boolean);
}

/** Each feature in a value, as its name, MDN's entry and any prefixes that it is also written with. */
function valueFeatures({ property, value }, prefixes) {
  const owners = [property, ...(SHORTHANDS[property] ?? [])];
  const entryOf = (word) => owners.map((owner) => properties[owner]?.[word]).find(Boolean);
  const features = [];
  walk(value, function ({ type, name, unit, children }) {
    if (type === "Identifier" && !this.function) {
      features.push([`${property}: ${name}`, entryOf(name) ?? types.global_keywords[name], prefixes]);
    } else if (type === "Dimension") {
      features.push([`the unit ${unit}`, types.length[unit]]);
    } else if (type === "Function") {
      const entry = functionEntry(name);
      const words = children.toArray().map((child) => child.name);
      features.push([`${name}()`, entry ?? entryOf(name)]);
      if (words.includes("from")) {
        features.push([`${name}(from)`, entry?.relative_syntax]);
      }
      if (words.includes("in")) {
        features.push([`${name}(in)`, entry?.interpolation_color_space]);
      }
    }
  });
  return features;
}

/** What each of a rule's selectors styles: the classes of its last part, or else the whole selector. */
function subjectsOf(rule) {
  return (rule?.prelude.children?.toArray() ?? []).map((selector) => {
    const parts = selector.children.toArray();
    const last = parts.slice(parts.findLastIndex(({ type }) => type === "Combinator") + 1);
    const classes = last.filter(({ type }) => type === "ClassSelector");
    const isPseudoElement = last.some(({ type }) => type === "PseudoElementSelector");
    return (classes.length > 0 && !isPseudoElement ? classes : [selector]).map((part) => generate(part));
  });
}

/** The subjects that some rule makes a flex or grid container. */
function containersIn(trees) {
  const containers = new Set();
  for (const tree of trees) {
    walk(tree, function ({ property, value }) {
      if (property === "display" && /flex|grid/.test(generate(value))) {
        for (const subject of subjectsOf(this.rule).flat()) {
          containers.add(subject);
        }
      }
    });
  }
  return containers;
}

function declarationFeatures(declaration, { atrule, rule, block }, containers) {
  const { property } = declaration;
  if (!rule) {
    return [[`@${atrule?.name}: ${property}`, atRules[atrule?.name]?.[property]]];
  }
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
    block.children.some((other) => other.property === prefix + property),
  );
  const features = [[`${property}: ${generate(declaration.value)}`, properties[property], prefixes]];
  // A property that is missing takes its values with it.
  if (lacking(properties[property], prefixes).length === 0) {
    features.push(...valueFeatures(declaration, prefixes));
  }
  const isContainer = (names) => names.some((name) => containers.has(name));
  if (["align-content", "place-content"].includes(property) && !subjectsOf(rule).every(isContainer)) {
    features.push(["align-content on a block", properties["align-content"].context_block]);
  }
  return features;
}

function featuresOf(node, place, containers) {
  const { type, name } = node;
  const query = place.atrulePrelude && place.atrule.name;
  switch (type) {
    case "Atrule":
      return [[`@${name}`, atRules[name]], ...(place.rule ? [["nesting", selectors.nesting]] : [])];
    case "AtrulePrelude":
      return Object.entries(CONTAINER_QUERIES)
        .filter(([kind]) => place.atrule.name === "container" && generate(node).includes(`${kind}(`))
        .map(([kind, key]) => [`@container ${kind}()`, atRules.container[key]]);
    case "Feature":
      return query === "media" ? [[`@media (${name})`, atRules.media[name]]] : [];
    case "Rule":
      return place.rule ? [["nesting", selectors.nesting]] : [];
    case "PseudoClassSelector":
      return [[`:${name}`, selectors[name]]];
    case "PseudoElementSelector":
      return [[`::${name}`, selectors[name]]];
    case "Nth":
      return node.selector ? [[":nth-child(of)", selectors["nth-child"].of_syntax]] : [];
    case "Declaration":
      return query ? [] : declarationFeatures(node, place, containers);
    default:
      return [];
  }
}

/** Takes each file's text by its name. They are read together, since `display` may be set in another. */
export function checkStyles(files) {
  const findings = [];
  const trees = Object.entries(files).map(([filename, text]) =>
    parse(text, { filename, positions: true, parseCustomProperty: true }),
  );
  const containers = containersIn(trees);
  for (const tree of trees) {
    walk(tree, function (node) {
      if (node.type === "Atrule" && node.name === "supports") {
        return walk.skip;
      }
      const note = (feature, browsers) =>
        findings.push({ file: node.loc.source, line: node.loc.start.line, feature, browsers });
      // What cannot be read cannot be checked, so it must not pass.
      if (node.type === "Raw" && !this.atrulePrelude) {
        note("this syntax", ["the CSS that css-tree reads"]);
      }
      for (const [feature, entry, prefixes] of featuresOf(node, this, containers)) {
        note(feature, lacking(entry, prefixes));
      }
    });
  }
  return findings.filter(({ browsers }) => browsers.length > 0);
}
