import type { Ending } from "../../core/rules.ts";
import type { Words } from "./catalogue.ts";

type Named = Readonly<Record<string, { name: Words }>>;

/** The messages that the shell and the command line need from every game's catalogue. */
export interface GameText {
  title: Words;
  /** A few words for its card on the home screen. */
  tagline: Words;
  /** A short sentence for each `Ending.id`. */
  endings: Readonly<Record<string, (values: { count: number }) => string>>;
  /** A label for each ID that `Mode.feats` gives. */
  feats?: Readonly<Record<string, Words>>;
  /** The name of each `Opponent.id`. */
  opponents?: Named;
  /** The name of each `Twist`, Monday's first, here or under `sprint`. */
  twists?: Named;
  sprint?: { twists?: Named; [other: string]: unknown };
}

export const endingText = ({ endings }: GameText, { id, count = 0 }: Ending): string => endings[id]({ count });

/** What a mode calls its levels. */
export interface LevelText {
  label: Words;
  best: Words;
  /** Among a run's details. */
  note(values: { level: number }): string;
  /** On the button that continues a run. */
  underWay(values: { level: number; run: string }): string;
}
