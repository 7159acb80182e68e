import type { Words } from "../text/catalogue.ts";
import { common } from "../text/en.ts";
import type { Commands } from "./controls.ts";

/** The keys in force for each command. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** Shift opens Sticky Keys, Tab moves the focus, Esc always pauses, and the rest are the browser's. */
const RESERVED = /^(Shift|Control|Alt|Meta|OS|Tab|Escape|CapsLock|ContextMenu|F\d)/;

const ARROWS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** What each position prints on this keyboard, as far as it is known. */
const printedOn = new Map<string, string>();

const letterOf = ({ key }: KeyPress): string | undefined =>
  key.length === 1 && key !== " " ? key.toLowerCase() : undefined;

/** On a layout without Latin letters, such as Russian, the one that a US keyboard has in this position. */
const standInFor = (press: KeyPress): string | undefined =>
  /[^\p{ASCII}\p{Script=Latin}]/u.test(press.key) ? /^Key(.)$/.exec(press.code)?.[1].toLowerCase() : undefined;

/** The names that a press answers to: its letter before its position, since the letter is what the player sees. */
function namesOf(press: KeyPress): string[] {
  const letter = letterOf(press);
  const standIn = standInFor(press);
  if (press.altKey) return [];
  if (press.ctrlKey || press.metaKey) return [`Mod+${press.shiftKey ? "Shift+" : ""}${standIn ?? letter}`];
  return [letter, press.code, standIn].filter((name) => name !== undefined);
}

export function bindingsOf(commands: Commands, remapped: Bindings = {}): Bindings {
  return Object.fromEntries(Object.entries(commands).map(([name, { keys }]) => [name, remapped[name] ?? keys]));
}

export function commandFor(bindings: Bindings, press: KeyPress): string | undefined {
  for (const name of namesOf(press)) {
    const command = Object.keys(bindings).find((candidate) => bindings[candidate].includes(name));
    if (command) return command;
  }
  return undefined;
}

export const canBind = (press: KeyPress): boolean =>
  press.code !== "" && !RESERVED.test(press.code) && !(press.ctrlKey || press.metaKey || press.altKey);

/** Gives a command one key. A command that thereby loses its only key takes over the freed ones. */
export function rebind(bindings: Bindings, command: string, press: KeyPress): Bindings {
  const taken = namesOf(press);
  // By position, it goes on working when its owner switches to a Latin layout.
  const chosen = standInFor(press) ? press.code : taken[0];
  const without = (keys: readonly string[]): string[] => keys.filter((key) => !taken.includes(key));
  const entries = Object.entries(bindings).map(([name, keys]) => {
    if (name === command) return [name, [chosen]];
    return [name, without(keys).length > 0 || keys.length === 0 ? without(keys) : without(bindings[command])];
  });
  return Object.fromEntries(entries);
}

function nameOfKey(key: string): string {
  if (key === "Mod") return /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Cmd" : common.keys.Control();
  const named: Words | undefined = common.keys[key as keyof typeof common.keys];
  const name = named?.() ?? ARROWS[key] ?? printedOn.get(key) ?? key.replace(/^(Key|Digit)/, "");
  return name.replace(/^.$/u, (letter) => letter.toUpperCase());
}

/** A key or chord as it is printed on the player's keyboard. */
export const keyLabel = (key: string): string => key.split(/\b\+/).map(nameOfKey).join("+");

/** Finds out what the letter keys print: at once where the browser tells, and otherwise as they are pressed. */
export function learnKeyboardLayout(): void {
  const learn = (letter: string | undefined, code: string): void => {
    if (letter && code.startsWith("Key")) printedOn.set(code, letter);
  };
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard
    ?.getLayoutMap?.()
    .then((layout) => layout.forEach(learn))
    .catch(() => {});
  addEventListener("keydown", (event) => learn(event.altKey ? undefined : letterOf(event), event.code), true);
}
