import type { Page } from "@playwright/test";
import { PAD } from "../../../src/platform/input/controls.ts";
import { loadModules } from "../bundle.ts";

/** What a mouse can press on the topmost screen or dialog, but no presses of a d-pad lead to. */
export async function beyondPad(page: Page): Promise<string[]> {
  const menus = await loadModules(page, "src/platform/input/pad-menus.ts");
  return menus.evaluate(({ steerMenus }, { up, down, left, right }) => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    // In play a pad works the game, and Start brings up the rest.
    if (!dialog && document.querySelector("[data-state=playing]")) return [];
    const CONTROLS = "a[href], button, input, select, textarea";
    const isPressable = (element) =>
      element.matches(CONTROLS)
        ? !element.matches(":disabled")
        : getComputedStyle(element).cursor === "pointer" && !element.closest(`${CONTROLS}, label, canvas`);
    const elements = [...(dialog ?? document.body).querySelectorAll("*")];
    const wanted = elements.filter((element) => element.getClientRects().length > 0 && isPressable(element));
    const scrolled = elements.map(({ scrollTop }) => scrollTop);
    const focused = document.activeElement;

    focused.blur();
    steerMenus(down, false);
    const reached = new Set([document.activeElement]);
    for (const from of reached) {
      for (const button of from.matches("[type=range]") ? [up, down] : [up, down, left, right]) {
        from.focus();
        steerMenus(button, false);
        reached.add(document.activeElement);
      }
    }
    document.activeElement.blur();
    focused.focus();
    for (const [index, element] of elements.entries()) element.scrollTop = scrolled[index];
    return wanted.filter((element) => !reached.has(element)).map((element) => element.outerHTML.slice(0, 120));
  }, PAD);
}
