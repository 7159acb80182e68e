import { codesIn, type FoundCode } from "../../../core/code-text.ts";
import { InputError } from "../../../core/input-error.ts";
import { isPractice, type Run } from "../../../core/run.ts";
import { fitToRules } from "../../../core/run-codec.ts";
import { unpackRun } from "../../../core/share-code.ts";
import type { SignedRuns } from "../../../core/signed-runs.ts";
import { replayForeign } from "../../../core/verify.ts";
import { refuseIfTooLarge } from "../../../platform/files.ts";
import type { Game } from "../../../platform/game.ts";
import { inSlices } from "../../../platform/slices.ts";
import type { Archive } from "../../data/archive.ts";
import { addDays } from "../../data/calendar.ts";
import { dailyDateOf, exactDailyOf, FIRST_DAY, MAX_DAYS_AHEAD } from "../../data/daily/challenge.ts";
import { type FriendRun, isSecondTry, withRun } from "../../data/daily/friends.ts";
import { findGame } from "../../data/modes.ts";
import { runToText } from "../../data/stored-run.ts";
import { dailyProblem } from "../../text/daily.ts";

const MAX_LINKS = 2000;
/** Each may inflate to megabytes, so only so many are open at a time. */
const LINKS_AT_ONCE = 25;
/** Nothing is in play meanwhile, so a slice only has to stay short of a long task. */
const SLICE_MS = 30;

export interface Skipped {
  line: number;
  /** The sender, where the link could be read and gave one. */
  name?: string;
  error: InputError;
}

export interface ChatReport {
  added: number;
  /** Repeats, and the player's own runs. */
  known: number;
  skipped: Skipped[];
  /** The latest date of any daily in it. */
  day: string | undefined;
}

type Link = SignedRuns & { line: number };

export interface Table {
  games: readonly Game[];
  archive: Pick<Archive, "ruleBooks" | "store" | "history" | "friendShelf">;
  today: string;
}

function inputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

async function openLink(found: FoundCode): Promise<Link | Skipped> {
  if ("error" in found) return found;
  try {
    const { run, claimedScore, signed } = await unpackRun(found.code);
    if (claimedScore !== undefined) throw dailyProblem("unchecked");
    return { line: found.line, ...(signed ?? { name: "", runs: [run] }) };
  } catch (error) {
    return { line: found.line, error: inputError(error) };
  }
}

/** The date of a run that may stand in the table. */
function checkedDay({ games, archive, today }: Table, foreign: Run): string {
  const { run } = fitToRules(archive.ruleBooks, foreign);
  const day = exactDailyOf(findGame(games, run.game) as Game, run);
  if (!day || day < FIRST_DAY || run.actions.length === 0) throw dailyProblem("notADaily");
  if (isPractice(run.help)) throw dailyProblem("practice");
  if (day > addDays(today, MAX_DAYS_AHEAD)) throw dailyProblem("notYet");
  return day;
}

/** Changes to the table, which are stored only once every link has been replayed. */
interface Draft {
  add(links: readonly Link[]): Promise<void>;
  keep(): Promise<boolean>;
}

function createDraft(table: Table, report: ChatReport): Draft {
  const { ruleBooks, store, history, friendShelf } = table.archive;
  const days = new Map<string, FriendRun[]>();

  function enter({ name, runs }: Link, run: Run): void {
    const day = checkedDay(table, run);
    if (day > (report.day ?? "")) report.day = day;
    const dayRuns = days.get(day) ?? store.read(friendShelf, day) ?? [];
    const known = dayRuns.find(({ id }) => id === run.id);
    if (known || history.isCounted(run.id)) {
      if (known) days.set(day, withRun(dayRuns, { ...known, name }));
      report.known++;
      return;
    }
    const { rules, state } = replayForeign(ruleBooks, run);
    // A friend who changes their name between two links of one day stays one player.
    const sibling = dayRuns.find((other) => runs.some(({ id }) => id === other.id));
    const sender = { name: sibling?.name || name, link: sibling?.link ?? runs[0].id };
    const { id, game, help } = run;
    const arriving = { id, ...sender, game, score: rules.status(state).score, help, run: runToText(run) };
    if (isSecondTry(dayRuns, arriving)) throw dailyProblem("secondTry");
    days.set(day, withRun(dayRuns, arriving));
    report.added++;
  }

  function* enterEach(links: readonly Link[]): Generator<void, void> {
    for (const link of links) {
      for (const run of link.runs) {
        try {
          enter(link, run);
        } catch (error) {
          report.skipped.push({ line: link.line, name: link.name, error: inputError(error) });
        }
        yield;
      }
    }
  }

  return {
    async add(links) {
      await store.load(friendShelf, [
        ...new Set(links.flatMap(({ runs }) => runs.flatMap((run) => dailyDateOf(run) ?? []))),
      ]);
      await inSlices(enterEach(links), SLICE_MS);
    },
    keep: () =>
      store.together(() => {
        // Another tab may have added to a day meanwhile.
        for (const [day, runs] of days)
          store.write(friendShelf, day, runs.reduce(withRun, store.read(friendShelf, day) ?? []));
      }),
  };
}

function differentCodes(chat: string): { codes: FoundCode[]; repeats: number } {
  refuseIfTooLarge(chat.length);
  const all = codesIn(chat);
  const seen = new Set<string>();
  const codes = all.filter((found) => "error" in found || (!seen.has(found.code) && seen.add(found.code)));
  if (codes.length > MAX_LINKS) throw dailyProblem("chatTooLong", { links: MAX_LINKS });
  return { codes, repeats: all.length - codes.length };
}

/** Whether a text is for the table: it holds several links of which one is a daily's, or one that is signed. */
export async function isForTable(chat: string): Promise<boolean> {
  const { codes } = differentCodes(chat);
  for (const found of codes) {
    const shared = "code" in found ? await unpackRun(found.code).catch(() => undefined) : undefined;
    if (shared?.signed || (shared && codes.length > 1 && dailyDateOf(shared.run))) return true;
  }
  return false;
}

/** Replays every daily in a chat into the friends' table. There is no report if storage refuses them. */
export async function readChat(table: Table, chat: string): Promise<ChatReport | undefined> {
  const { codes, repeats } = differentCodes(chat);
  if (codes.length === 0) throw dailyProblem("noLinks");
  const report: ChatReport = { added: 0, known: repeats, skipped: [], day: undefined };
  const draft = createDraft(table, report);
  for (let start = 0; start < codes.length; start += LINKS_AT_ONCE) {
    const opened = await Promise.all(codes.slice(start, start + LINKS_AT_ONCE).map(openLink));
    report.skipped.push(...opened.filter((link) => "error" in link));
    await draft.add(opened.filter((link) => "runs" in link));
  }
  report.skipped.sort((a, b) => a.line - b.line);
  return (await draft.keep()) ? report : undefined;
}
