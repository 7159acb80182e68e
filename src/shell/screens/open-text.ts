import { InputError } from "../../core/input-error.ts";
import { findCode, mentionsCode } from "../../core/share-code.ts";
import { verifyRun } from "../../core/verify.ts";
import { readText } from "../../platform/files.ts";
import { type Arcade, findGame } from "../arcade.ts";
import { noticingBadInput } from "../bad-input.ts";
import { describeImport, importBackup, looksLikeBackup } from "../data/backup.ts";
import { parseRoute } from "../play/route.ts";
import { lobbyFor } from "./lobby.tsx";

export function restoreBackup(arcade: Arcade, text: string): void {
  const report = importBackup(arcade.store, arcade.shelves, text);
  arcade.reload();
  arcade.notice.set(describeImport(report));
}

function offerToGame(arcade: Arcade, text: string, fileName?: string): void {
  const inFront = findGame(arcade, arcade.route.value.game);
  if (inFront?.openText) {
    inFront.openText(text, lobbyFor(arcade, inFront), fileName);
    return;
  }
  throw new InputError(
    "This is not a Popcade link, code, run or backup. Open a board or level set from its game's menu.",
  );
}

/** Opens whatever was pasted or dropped: a backup, a shared run, a link to a game, or a game's own file. */
export async function openText(arcade: Arcade, text: string, fileName?: string): Promise<void> {
  const linked = parseRoute(/#\/\S*/.exec(text)?.[0] ?? "");
  if (looksLikeBackup(text)) {
    restoreBackup(arcade, text);
  } else if (mentionsCode(text)) {
    const { play } = await verifyRun(arcade.ruleBooks, text);
    arcade.go({ game: play.run.game, code: findCode(text) });
  } else if (findGame(arcade, linked.game)) {
    arcade.go(linked);
  } else {
    offerToGame(arcade, text, fileName);
  }
}

export const openFile = (arcade: Arcade, file: File): Promise<void> =>
  noticingBadInput(arcade, async () => openText(arcade, await readText(file), file.name));
