import type { JSX } from "preact";
import { text } from "../../text/en.ts";
import { ExportButton } from "../storage-news.tsx";

/** Warns, on its card, of a result that storage refused. */
export function NotSaved(): JSX.Element {
  return (
    <>
      <p class="problem note" role="alert">
        {text.over.notSaved()}
      </p>
      <ExportButton />
    </>
  );
}
