import { InputError } from "../../core/input-error.ts";
import { explain } from "./catalogue.ts";
import "./en.ts";

/** For tests: what a player is told when `open` refuses its input. */
export async function explained(open: () => unknown): Promise<string> {
  try {
    await open();
  } catch (error) {
    if (error instanceof InputError) return explain(error);
    throw error;
  }
  throw new Error("Nothing was refused.");
}
