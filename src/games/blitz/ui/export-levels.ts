import { saveText } from "../../../platform/files.ts";
import type { Level } from "../levels/level.ts";
import { formatLevels } from "../levels/level-file.ts";
import { text } from "../text/en.ts";

export function exportLevels(name: string, levels: readonly Level[]): void {
  const stem = name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? text.names.file();
  saveText(`${stem}.txt`, formatLevels(levels));
}
