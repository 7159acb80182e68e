import { existsSync } from "node:fs";
import { Argument } from "commander";
import { mentionsCode } from "../core/code-text.ts";
import { readInputFile } from "./input-file.ts";

export const RUN_ARGUMENT = new Argument("<run>", "a link, a code, or a file that holds either (- for standard input)");

const isInline = (source: string): boolean => !existsSync(source) && (mentionsCode(source) || source.includes("://"));

/** The text that holds the run's code. */
export const readRunArgument = async (source: string): Promise<string> =>
  isInline(source) ? source : readInputFile(source);
