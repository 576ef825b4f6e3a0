// The tests' own fonts, so that a layout measures the same whatever fonts a machine has.

import { readFileSync } from "node:fs";
import { create } from "fontkit";

/** Fontsource's packages and subsets, by what needs them. */
const SUBSETS = {
  latin: [["noto-sans", "latin"]],
  code: [["noto-sans-mono", "latin"]],
  ar: [["noto-sans-arabic", "arabic"]],
  // The main subset lacks "～".
  ja: [
    ["noto-sans-jp", "japanese"],
    ["noto-sans-jp", "115"],
  ],
  th: [["noto-sans-thai", "thai"]],
  vi: [["noto-sans", "vietnamese"]],
  emoji: [["noto-emoji", "emoji"]],
};

const familyOf = ([font, subset]) => `test-${font}-${subset}`;

function read([font, subset], weight) {
  return readFileSync(`node_modules/@fontsource/${font}/files/${font}-${subset}-${weight}-normal.woff2`);
}

function facesOf(needs) {
  const face = (subset, weight) => [familyOf(subset), weight, read(subset, weight).toString("base64")];
  return needs.flatMap((need) => SUBSETS[need]).flatMap((subset) => [face(subset, 400), face(subset, 700)]);
}

/** Runs in the page. A font that is made from bytes needs no request, so no layout is ever without it. */
function addFaces(faces) {
  for (const [family, weight, base64] of faces) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    document.fonts.add(new FontFace(family, bytes, { weight }));
  }
}

/** Runs in the page. */
function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

/** Has a context, or a page, draw in these fonts from the start. Only Latin is loaded: see `addFonts`. */
export async function useOwnFonts(context) {
  const { code, ...text } = SUBSETS;
  const stack = (subsets) => subsets.flat().map(familyOf);
  const css = `:root { --font: ${stack(Object.values(text))}; --code-font: ${stack([code])}, var(--font) }`;
  await context.addInitScript(addFaces, facesOf(["latin", "code"]));
  await context.addInitScript(addStyles, css);
}

/** Adds other scripts to an open page. They are too large to load into every one. */
export function addFonts(page, ...needs) {
  return page.evaluate(addFaces, facesOf(needs));
}

const glyphs = new Map();

function hasGlyph(family, letter) {
  if (!glyphs.has(family)) {
    const subsets = Object.values(SUBSETS).flat();
    const subset = subsets.find((subset) => familyOf(subset) === family);
    glyphs.set(family, new Set(create(read(subset, 400)).characterSet));
  }
  return glyphs.get(family).has(letter.codePointAt(0));
}

/** Runs in the page. Each list of loaded fonts that its text reaches before any of the machine's, with that text. */
function readText() {
  const loaded = [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
  const texts = {};
  for (const element of document.body.querySelectorAll(":not(script, style, noscript, svg *)")) {
    const own = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
    const text = [...own, element.value, element.placeholder, element.dataset.word].join("");
    if (text) {
      const stack = getComputedStyle(element).fontFamily.split(", ");
      const families = stack.every((family) => family.startsWith("test-")) ? stack : [];
      const key = families.filter((family) => loaded.includes(family));
      texts[key] = (texts[key] ?? "") + text;
    }
  }
  return Object.entries(texts);
}

/** Letters on the page that would be drawn as empty boxes, or in one of the machine's fonts. */
export async function findMissingGlyphs(page) {
  return (await page.evaluate(readText)).flatMap(([key, text]) => {
    const families = key.split(",").filter(Boolean);
    const missing = [...new Set(text.match(/[^\s\p{C}]/gu))].filter(
      (letter) => !families.some((family) => hasGlyph(family, letter)),
    );
    return missing.length > 0 ? [`the tests' fonts have no glyph for "${missing.join("")}"`] : [];
  });
}
