declare global {
  /** A line for each text of the topmost screen or dialog that is cut off, overlapped, split or out of its box. */
  var findPageMisfits: () => string[];
}

/** Runs in the page. */
export function installPageMisfits(): void {
  const SLACK_PIXELS = 1;
  /** Of the font's size, each way from a line's middle. A line's own box is taller than its letters. */
  const INK_REACH = 0.36;
  const SELECT_ARROW_PIXELS = 20;
  const SOFT_HYPHEN = "\xad";
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX" },
    { from: "top", to: "bottom", overflow: "overflowY" },
  ];
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");

  const once = (work) => {
    const known = new Map();
    return (key) => known.get(key) ?? known.set(key, work(key)).get(key);
  };
  const exceeds = (inner, outer, { from, to }) =>
    inner[from] < outer[from] - SLACK_PIXELS || inner[to] > outer[to] + SLACK_PIXELS;
  const overlap = (a, b) =>
    AXES.every(({ from, to }) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK_PIXELS);
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const isDrawn = ({ backgroundColor, borderLeftWidth }) =>
    backgroundColor !== "rgba(0, 0, 0, 0)" || borderLeftWidth !== "0px";

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function isTooWide(words, { fontWeight, fontSize, fontFamily }, width) {
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return ruler.measureText(words).width > width + SLACK_PIXELS;
  }

  globalThis.findPageMisfits = () => {
    const windowBox = new DOMRect(0, 0, innerWidth, innerHeight);
    const styleOf = once(getComputedStyle);
    const boxOf = once((element) => element.getBoundingClientRect());
    /** From an element up to the first that is placed on the window. */
    const lineage = once((element) =>
      styleOf(element).position === "fixed" ? [element] : [element, ...lineage(element.parentElement)],
    );
    const isShown = (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      lineage(element).every((outer) => styleOf(outer).clipPath !== "inset(50%)");
    /** Things in different layers pass over each other by design. */
    const layerOf = (element) =>
      lineage(element).find((outer) => /fixed|sticky|auto/.test(styleOf(outer).position + styleOf(outer).overflowY));

    function escapeOf(element, ink) {
      for (const axis of AXES) {
        const holders = lineage(element);
        const scroller = holders.findIndex((outer) => styleOf(outer)[axis.overflow] === "auto");
        for (const outer of scroller < 0 ? holders : holders.slice(0, scroller)) {
          if (!exceeds(ink, boxOf(outer), axis)) continue;
          if (styleOf(outer)[axis.overflow] !== "visible") return `is cut off by ${nameOf(outer)}`;
          if (isDrawn(styleOf(outer))) return `sticks out of ${nameOf(outer)}`;
          // A badge is put outside its box on purpose.
          if (styleOf(outer).position === "absolute") break;
        }
        if (scroller < 0 && exceeds(ink, windowBox, axis)) return "leaves the window";
      }
    }

    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const misfits = [];
    const faulted = new Set();
    const inks = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      const report = (fault) => {
        if (fault && !faulted.has(node)) misfits.push(`"${node.data}" in ${nameOf(element)} ${fault}`);
        if (fault) faulted.add(node);
      };
      const lines = rectsOf(node);
      for (const { left, right, top, height } of lines) {
        const reach = Math.min(height / 2, INK_REACH * Number.parseFloat(styleOf(element).fontSize));
        const ink = { left, right, top: top + height / 2 - reach, bottom: top + height / 2 + reach };
        report(escapeOf(element, ink));
        inks.push({ node, element, ink, report });
      }
      if (lines.length < 2 || /:\/\/|pop1\./.test(node.data)) continue;
      for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\d\xad]{2,}/gu)) {
        if (word.includes(SOFT_HYPHEN)) continue;
        if (rectsOf(node, index, index + word.length).length > 1) report(`splits "${word}"`);
      }
    }

    const things = [...scope.querySelectorAll(".icon, .button, select, [type=range], .setting input")].filter(isShown);
    for (const [index, { node, element, ink, report }] of inks.entries()) {
      const isBeside = (other) => layerOf(other) === layerOf(element);
      for (const other of inks.slice(index + 1)) {
        if (other.node !== node && overlap(ink, other.ink) && isBeside(other.element))
          report(`overlaps "${other.node.data}"`);
      }
      for (const thing of things) {
        if (overlap(ink, boxOf(thing)) && !thing.contains(element) && isBeside(thing))
          report(`overlaps ${nameOf(thing)}`);
      }
    }

    // A long word pushes its neighbours aside before it is cut off itself.
    for (const thing of things) {
      if (exceeds(boxOf(thing), windowBox, AXES[0])) misfits.push(`${nameOf(thing)} is pushed out of the window`);
    }

    // These hold words that are not text nodes.
    for (const element of [...scope.querySelectorAll("[data-note], select, input[placeholder]")].filter(isShown)) {
      const { note } = element.dataset;
      const style = note ? getComputedStyle(element, "::after") : styleOf(element);
      const words = note ?? element.placeholder ?? element.selectedOptions[0].text;
      const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
      const arrow = element.matches("select") ? SELECT_ARROW_PIXELS : 0;
      const width = note ? Number.parseFloat(style.width) : element.clientWidth - padding - arrow;
      if (style.whiteSpace !== "normal" || !note)
        if (isTooWide(words, style, width)) misfits.push(`"${words}" is cut off by ${nameOf(element)}`);
    }
    return [...new Set(misfits)];
  };
}
