import type { JSX } from "preact";
import { text } from "../../text/en.ts";
import { useArchive } from "../services.ts";
import { ExportButton } from "../storage-news.tsx";

/** Warns, on its card, of a result that storage refused. */
export function NotSaved({ runId }: { runId: string }): JSX.Element | null {
  if (!useArchive().history.isRefused(runId)) return null;
  return (
    <>
      <p class="problem note" role="alert">
        {text.over.notSaved()}
      </p>
      <ExportButton />
    </>
  );
}
