// What can be wrong with a layout. Each function runs inside the page, and returns what it finds.

/** Everything that would stop a thumb: small, covered or zooming controls, and sideways scroll. */
export function findObstacles() {
  const within = document.querySelector("dialog[open]") ?? document;
  const found = [];
  for (const control of within.querySelectorAll("button, input, select, textarea, summary")) {
    const isOnlySpoken =
      control.ariaDisabled && getComputedStyle(control.parentElement).clipPath === "inset(50%)";
    if (!control.checkVisibility() || isOnlySpoken || control.closest(".visually-hidden")) {
      continue;
    }
    const target = control.closest("label") ?? control;
    const name = control.ariaLabel ?? (control.id || target.textContent);
    const isUnderThumb = (block) => {
      if (block) {
        target.scrollIntoView({ block });
      }
      const { x, y, width, height } = target.getBoundingClientRect();
      return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const { width, height } = target.getBoundingClientRect();
    const takesText = control.matches("select, textarea, [type=text], [type=number]");
    found.push(
      Math.min(width, height) < 43.9 && `${name} is ${width} by ${height}`,
      takesText && Number.parseFloat(getComputedStyle(control).fontSize) < 16 && `${name} would zoom on iOS`,
      ![null, "center", "start"].some(isUnderThumb) && `${name} is out of reach`,
    );
  }
  for (const element of document.querySelectorAll("body, main, .board, dialog, .dialog-body, .toolbar")) {
    const scrolls = element.matches("body, main") || getComputedStyle(element).overflowX === "auto";
    found.push(scrolls && element.scrollWidth > element.clientWidth && `${element.tagName} scrolls sideways`);
    element.scrollTop = 0;
  }
  return found.filter(Boolean);
}

/** Text that runs out of the button, or the part of a screen, that holds it. */
export function findSpills() {
  const within = document.querySelector("dialog[open]") ?? document;
  const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 3;
  return [...within.querySelectorAll(".button, .outcome-words, .turn-header, .games label")]
    .filter((box) => box.checkVisibility() && !box.closest(".visually-hidden") && box.clientWidth > 20)
    .filter(spills)
    .map((box) => `"${box.textContent}" spills`);
}

/** Text under 11px, and ordinary words that are split between lines or cut short. */
export function findHardReading() {
  const LONGEST_ORDINARY_WORD = 20;
  const SPACED_WORDS = /[\p{sc=Latin}\p{sc=Arabic}\p{M}\d]{2,}/gu;
  const JAPANESE = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]+$/u;
  const LONGEST_LABEL = 6;
  const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
  // A short Japanese label may break only between phrases: words with the hiragana that follow them.
  const wordsOf = (text) => {
    const isLabel = text.length <= LONGEST_LABEL && JAPANESE.test(text);
    const words = [];
    for (const { segment, index } of segmenter.segment(text)) {
      if (isLabel && index > 0 && /^\p{sc=Hira}+$/u.test(segment)) {
        words.at(-1).word += segment;
      } else if (JAPANESE.test(segment)) {
        words.push({ word: segment, index, isInSentence: !isLabel });
      }
    }
    return [...words, ...[...text.matchAll(SPACED_WORDS)].map(({ 0: word, index }) => ({ word, index }))];
  };
  const within = document.querySelector("dialog[open]") ?? document.body;
  const isOnlySpoken = (element) =>
    element && (getComputedStyle(element).clipPath === "inset(50%)" || isOnlySpoken(element.parentElement));
  const range = document.createRange();
  const isSplit = () => new Set([...range.getClientRects()].map(({ bottom }) => bottom)).size > 1;
  // Chromium finds a sentence's phrases with another dictionary, and no style can overrule that one.
  const isBetweenPhrases = (element) => {
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const [start, word] = [String(before).length, String(range)];
    const [sentence, wide] = ["p", "span"].map((name) => document.createElement(name));
    // The word is so wide that it is split if it can be.
    sentence.style = "position: fixed; width: min-content; overflow-wrap: normal; word-break: auto-phrase";
    wide.style = "letter-spacing: 100em";
    wide.append(word);
    sentence.append(
      element.textContent.slice(0, start),
      wide,
      element.textContent.slice(start + word.length),
    );
    document.body.append(sentence);
    const isSplitThere = wide.getClientRects().length > 1;
    sentence.remove();
    return isSplitThere;
  };
  const found = [];
  const note = (element, fault) => {
    if (element.checkVisibility({ visibilityProperty: true }) && !isOnlySpoken(element)) {
      found.push(fault);
    }
  };
  const checkSize = (element, text, pseudo) => {
    const size = Number.parseFloat(getComputedStyle(element, pseudo).fontSize);
    if (size < 10.99) {
      note(element, `"${text}" is ${size}px`);
    }
  };

  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    const { data, parentElement: element } = node;
    if (!data.trim() || element.closest("svg, script, noscript, option, a[href*='#']")) {
      continue;
    }
    checkSize(element, data);
    range.selectNode(node);
    for (const { word, index, isInSentence } of isSplit() ? wordsOf(data) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (word.length <= LONGEST_ORDINARY_WORD && isSplit() && !(isInSentence && isBetweenPhrases(element))) {
        note(element, `"${word}" is split`);
      }
    }
    const isCut = element.matches(".card-name") && element.scrollWidth > element.clientWidth;
    if (isCut && data.length <= LONGEST_ORDINARY_WORD) {
      note(element, `"${data}" is cut short`);
    }
  }
  for (const step of within.querySelectorAll(".podium li")) {
    checkSize(step, step.dataset.place, "::after");
  }
  return [...new Set(found)];
}

/** Cards whose words are covered or overflow, cards needlessly out of view, and a ragged recap. */
export function findBoardFaults() {
  const [board, recap] = [".arena .board", ".recap"].map((part) => document.querySelector(part));
  if (!board || document.querySelector("dialog[open]")) {
    return [];
  }
  const box = (element) => element.getBoundingClientRect();
  const all = (within, parts) => [...within.querySelectorAll(parts)].filter((part) => box(part).width > 1);
  const overlap = (...boxes) =>
    [
      ["left", "right"],
      ["top", "bottom"],
    ].every(
      ([start, end]) =>
        Math.min(...boxes.map((it) => it[end])) - Math.max(...boxes.map((it) => it[start])) > 2,
    );
  const found = [];

  const covers = [
    ...all(board, ".badge, .plaster").map((badge) => [badge, box(badge), box(badge.parentElement)]),
    ...all(document, ".card-tag, .card-sight, .card-picked, .problem").map((it) => [it, box(it)]),
  ];
  for (const card of all(board, ".card:not(.has-graves .is-out)")) {
    const { left, right, top, bottom } = box(card);
    for (const words of all(card, ".card-name, .card-condition, .card-open")) {
      // A name's box has room for accents above and below it.
      const { paddingTop, paddingBottom } = getComputedStyle(words);
      const [above, below] = [paddingTop, paddingBottom].map(Number.parseFloat);
      const { x, y, width, height } = box(words);
      const it = new DOMRect(x, y + above, width, height - above - below);
      const [cover] = covers.find(([, ...boxes]) => overlap(it, box(board), ...boxes)) ?? [];
      const isOutside = it.left < left - 1 || it.right > right + 1 || it.top < top - 1 || it.bottom > bottom;
      found.push(
        cover && `"${words.textContent}" is under ${cover.classList[0]}`,
        (isOutside || (words.matches(".card-open") && words.scrollWidth > words.clientWidth + 2)) &&
          `"${words.textContent}" leaves its card`,
        words.matches(".card-open") &&
          overlap(it, box(card.querySelector(".card-art"))) &&
          `"${words.textContent}" covers a face`,
      );
    }
  }

  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [stage, inPlay] = [box(document.querySelector(".stage")), all(board, "li:not(.is-out)").map(box)];
  const span = Math.max(...inPlay.map((it) => it.bottom)) - Math.min(...inPlay.map((it) => it.top));
  if (span > board.clientHeight) {
    const isAbove = stage.bottom <= box(board).top + 1;
    found.push(
      inPlay[0].height > 3.5 * rem && "the board scrolls, though its cards could be shorter",
      isAbove && stage.height > 5.7 * rem && "the board scrolls, though the stage could be shorter",
    );
  }
  if (recap) {
    const lines = box(recap).height / Number.parseFloat(getComputedStyle(recap).lineHeight);
    found.push(
      Math.abs(lines - Math.round(lines)) > 0.1 && `the recap shows ${lines} lines`,
      box(recap).height > box(recap.firstElementChild).height + 1 && "the recap has empty lines",
    );
  }
  return [...new Set(found.filter(Boolean))];
}

/** On a television: whatever is scrolled away or near an edge, and any mark that covers a face or another mark. */
export function findTelevisionFaults() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const [across, down] = [innerWidth * 0.025 - 1, innerHeight * 0.025 - 1];
  const isSafe = ({ left, top, right, bottom }) =>
    left >= across && top >= down && right <= innerWidth - across && bottom <= innerHeight - down;
  const isDrawn = (element) => {
    const isClipped = (it) =>
      it && (getComputedStyle(it).clipPath === "inset(50%)" || isClipped(it.parentElement));
    return element.checkVisibility({ opacityProperty: true }) && !isClipped(element);
  };
  const words = all("#app :is(h1, h2, p, bdi, b, button, label, strong)").filter(isDrawn);
  const scrolled = all("body, main, .board, .members").filter((it) => it.scrollHeight > it.clientHeight + 2);
  const crowded = all(".card").filter((card) => {
    const badges = all(".badge", card).filter((badge) => overlap(box(badge), box(badge.parentElement)));
    const others = all(".card-art, .card-points, .card-picked, .card-plasters, .card-tag", card);
    const boxes = [...badges, ...others].filter(isDrawn).map(box);
    return boxes.some((one, index) => boxes.slice(index + 1).some((other) => overlap(one, other)));
  });
  return [
    ...words.filter((it) => !isSafe(box(it))).map((it) => `near an edge: ${it.textContent}`),
    ...scrolled.map((it) => `scrolls: ${it.className || it.tagName}`),
    ...crowded.map((card) => `marks overlap: ${card.textContent}`),
  ];
}
