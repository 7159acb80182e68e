import { options } from "preact";

const isStandIn = (node: Node): node is HTMLElement => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/**
 * A browser that translates a page swaps its text nodes for `<font>` elements, while Preact goes on writing to the
 * nodes that it made. So when one of those changes or goes, its element gets its own text back, to be translated anew.
 */
export function survivePageTranslation(root: HTMLElement): void {
  /** What the translator did to an element's children, last first. */
  const swaps = new WeakMap<Node, MutationRecord[]>();
  const formerParents = new WeakMap<Node, Node>();

  function undoSwapOf(text: Node): void {
    const parent = formerParents.get(text);
    if (!parent || text.isConnected) return;
    for (const { addedNodes, removedNodes, nextSibling } of swaps.get(parent) ?? []) {
      const place = [addedNodes[0], nextSibling].find((node) => node?.parentNode === parent) ?? null;
      for (const own of [...removedNodes].filter(isText)) parent.insertBefore(own, place);
      for (const standIn of [...addedNodes].filter(isStandIn)) standIn.remove();
    }
    swaps.delete(parent);
  }

  const rewording = new MutationObserver((records) => {
    for (const { target } of records) undoSwapOf(target);
  });

  function noteSwap(record: MutationRecord): void {
    const { target, addedNodes, removedNodes } = record;
    const lost = [...removedNodes].filter(isText);
    const isSwap = lost.length > 0 ? [...target.childNodes].some(isStandIn) : [...addedNodes].some(isStandIn);
    if (!isSwap) return;
    swaps.set(target, [record, ...(swaps.get(target) ?? [])]);
    for (const text of lost) {
      formerParents.set(text, target);
      rewording.observe(text, { characterData: true });
    }
  }
  new MutationObserver((records) => records.forEach(noteSwap)).observe(root, { childList: true, subtree: true });

  const { unmount } = options;
  options.unmount = (vnode) => {
    // Preact's name for a vnode's DOM node, which its signals rely on too.
    undoSwapOf((vnode as unknown as { __e: Node }).__e);
    unmount?.(vnode);
  };
}
