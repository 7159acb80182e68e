import type { ComponentType, JSX } from "preact";
import type { PacedBot, Racers } from "../core/paced-bot.ts";
import type { Result } from "../core/result.ts";
import type { Action, Rules, Setup, Status } from "../core/rules.ts";
import type { Run } from "../core/run.ts";
import type { Cabinet } from "./cabinet.ts";
import type { Campaign } from "./campaign/progress.ts";
import type { Painter } from "./drawing/painter.ts";
import type { Sprite } from "./drawing/sprite.ts";
import type { Field } from "./drawing/surface.ts";
import type { Commands, Device } from "./input/controls.ts";
import type { Scene } from "./scene.ts";
import type { Shelf, Store } from "./storage/store.ts";
import type { Words } from "./text/catalogue.ts";
import type { GameText, LevelText } from "./text/game-text.ts";

/** A setting of one game. It never changes the rules: whatever does is an option or an action. */
export interface Preference {
  label: Words;
  /** Each value with the text that the player sees. */
  choices: Readonly<Record<string, Words>>;
  initial: string;
  /** Whether the pause card shows it too. */
  inPause?: boolean;
}

/** A board that is the same for every seed, such as a puzzle. Runs on it compete only with each other. */
export interface FixedBoard {
  /** Results are filed under it, so it must stay the same from release to release. */
  id: string;
  /** What its maker called it. */
  title?: string | undefined;
}

export interface StartAs {
  kind?: "ordinary" | "puzzle";
  /** A practice run sets no record. */
  practice?: boolean;
  /** A trial, such as a test of a level, is never saved, and so disturbs no waiting run. */
  isTrial?: boolean;
  /** The game's own screen that leaving the run goes back to. */
  from?: string;
  /** Makes the options the menu's choice, if the run does start. */
  remember?: boolean;
}

/** What the shell lends a game's menu, own screens and game-over card. */
export interface Lobby<Options> {
  /** Starts a run. If that would replace a waiting one, the player is asked first. */
  start(options: Options, as?: StartAs): void;
  /** Opens one of `Game.screens`, or without a name the game's menu. */
  open(screen?: string): void;
  /** The same, for a screen's back button: it adds nothing to the browser's history. */
  back(screen?: string): void;
  /** Copies a link that invites a friend to play with these options. */
  share(options: Options): void;
  /** Plays a line of actions, such as a solver's, in the replay viewer, after the first `skipped` of them. */
  watch(run: Run<Options>, actions: readonly Action[], skipped?: number): void;
  /** Opens the `Mode.review` of a run that it accepts. */
  review(run: Run<Options>): void;
  /** Shows a short message. */
  notify(text: string): void;
  /** This game's results, oldest first, practice left out. A component that reads these, or the store, follows them. */
  readonly results: readonly Result[];
  /** The `FixedBoard` of the puzzle that was left half played, which starting it again continues. */
  readonly waitingBoard: string | undefined;
  /** Whether that one is already sure to be won, even if another takes its place. */
  readonly isWaitingWon: boolean;
  readonly store: Store;
  /** The seed that the address fixes, which `start` will use. */
  readonly seed: string | undefined;
}

export interface MenuProps<Options> {
  lobby: Lobby<Options>;
  /** What Play will start with. The shell remembers it between visits. */
  options: Options;
  setOptions(options: Options): void;
}

export interface HelpProps {
  preference(name: string): string;
}

export interface EndingProps<State, Options> {
  lobby: Lobby<Options>;
  run: Run<Options>;
  state: State;
}

export interface ReviewProps<Options> {
  lobby: Lobby<Options>;
  run: Run<Options>;
  /** Lets the player go on from these actions, in practice that is not saved. Leaving it comes back to the review. */
  retry(actions: readonly Action[]): void;
  /** Goes back to where the review was opened. */
  close(): void;
}

/** A screen that looks back over a turn-based run, at `#/<route>/review?run=CODE`. Records and the viewer offer it. */
export interface Review<Options> {
  accepts(setup: Setup<Options>): boolean;
  /** Does, a little at a time, whatever would make replaying the run a long task. */
  prepare(run: Run<Options>): Promise<void>;
  Screen(props: ReviewProps<Options>): JSX.Element;
}

/** One way to play a game: a rule book, and how its runs are shown and recorded. */
export interface Mode<State = unknown, Options = unknown, Event = unknown> {
  rules: Rules<State, Options, Event>;
  /** What a run with these options is called, such as "Arcade". Some old results have only their board. */
  name(options: Options | undefined, board: FixedBoard | undefined): string;
  /** Where they are not called levels. */
  levels?: LevelText;
  board?(options: Options): FixedBoard | undefined;
  /** Its own figures for a finished run, by ID, such as `{ bestCombo: 12 }`. Records shows the highest of each that `text.feats` names. */
  feats?(state: State, options: Options): Record<string, number>;
  /** Whether a run is sure to end in a win if it is left to tick. One that is given up is then played out, and counts. */
  isWinCertain?(state: State): boolean;
  /** Whether one result is better than another on its board, where the score does not say. */
  beats?(result: Result, other: Result): boolean;
  /** Points added once at the end, given how many days in a row, today included, the game has been played. */
  streakBonus?(score: number, streakDays: number): number;
  /** Whether moves can be taken back. Restart then rewinds the same board, and the game-over card offers Undo. */
  undo?: boolean;
  createScene(cabinet: Cabinet<State, Options>): Scene<Event>;
  /** Extra content on the game-over card. */
  Ending?(props: EndingProps<State, Options>): JSX.Element | null;
  review?: Review<Options>;
}

/** A variation on a Sprint, for one weekday's daily challenge. */
export interface Twist<Options> {
  name: Words;
  /** One sentence on what is different. */
  about: Words;
  options: Options;
}

/** The short form of a game, for races and dailies. Its options name one of the game's modes. */
export interface Sprint<Options> {
  options: Options;
  /** Seven, Monday's first. Past dailies rest on their options. */
  twists: readonly Twist<Options>[];
  racers: Racers;
}

/** How an opponent's round is going, for its face. */
export type Mood = "calm" | "attacking" | "hit" | "worried" | "won" | "lost";

export interface Opponent {
  /** Progress up the ladder is stored under it. */
  id: string;
  name: Words;
  /** A few words on how it plays. */
  style: Words;
  /** A square picture. */
  face(mood: Mood): Sprite;
  createBot(seed: string): PacedBot;
}

/** A duel. Its options name one of the game's modes, whose rule book ticks and has an `exchange`. */
export interface Versus<Options> {
  options: Options;
  /** The options of a seat that is held back or helped, by ID. */
  handicaps: Readonly<Record<string, { name: Words; options: Options }>>;
  /** Weakest first. */
  ladder: readonly Opponent[];
}

/** What home knows of a game before its code is unpacked, all of it from the game's catalogue. */
export interface Listing {
  id: string;
  text: GameText;
  /** Monday's first. */
  twists: readonly { name: Words }[];
}

/** All that the shell knows of a game. `src/games/<route>/game.ts` exports one as `game`. */
export interface Game<Options = unknown> {
  /** Its route, such as `blitz`. */
  id: string;
  text: GameText;
  /** The picture on its card, 8 units wide to 5 high, drawn with the view's own art. */
  cover: Field & { draw(painter: Painter): void };

  modes: readonly Mode[];
  /** The first options shown, and those of the daily challenge. */
  defaultOptions: Options;
  sprint?: Sprint<Options>;
  versus?: Versus<Options>;
  /** The shell gives it a button on the menu, and shows its stars at home. */
  campaign?: Campaign<Options>;

  /** The shell adds pause (P, Esc, Start) and mute (M). */
  commands: Commands;
  preferences?: Readonly<Record<string, Preference>>;
  /** One line of controls for a first game. `keyFor` names the key or button in force for a command, if it has one. */
  teach(device: Device, keyFor: (command: string) => string, preference: (name: string) => string): string;
  /** The `data-theme` of the whole screen. `status` is undefined outside a run. */
  theme?(status: Status | undefined, preference: (name: string) => string): string;

  /** The options on the game's menu, above Play. */
  Menu?: ComponentType<MenuProps<Options>>;
  /** Rarer options and tools, which the menu keeps a level down, under More. */
  Extras?: ComponentType<MenuProps<Options>>;
  /** How to play. The shell adds the table of keys. */
  Help: ComponentType<HelpProps>;
  /** Whole screens of the game's own, at `#/<route>/<name>`. */
  screens?: Readonly<Record<string, ComponentType<{ lobby: Lobby<Options> }>>>;
  /** What the game keeps in `Lobby.store`, so that backups hold it. Each name starts with the game's route. */
  shelves?: readonly Shelf[];
  /** Opens text that was pasted or dropped on the game's menu or screens. Bad text throws, or rejects with, an `InputError`. */
  openText?(text: string, lobby: Lobby<Options>, fileName?: string): unknown;
}
