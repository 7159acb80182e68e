import { type ReadonlySignal, signal } from "@preact/signals";
import { InputError } from "../../core/input-error.ts";
import { explain } from "../../platform/text/catalogue.ts";
import { language } from "../../platform/text/language.ts";

/** Long enough for a notice to be painted, before work that blocks the page. */
const PAINT_MS = 50;

/** An object, so that the same words said twice are two messages. */
interface Said {
  text: string;
  /** It tells of work in progress, and stays until that is done. */
  isWorking?: boolean;
}

export interface Messages {
  /** A passing message for everyone, and one for screen readers alone. */
  notice: ReadonlySignal<Said | undefined>;
  announcement: ReadonlySignal<Said | undefined>;
  /** Without a text, it takes the notice down. */
  notify(text?: string): void;
  announce(text: string): void;
  /** Shows a notice for as long as `work` takes. */
  whileWorking<Result>(text: string, work: () => Promise<Result>): Promise<Result>;
  /** Runs `open`, and tells the player if what it was given is bad. */
  noticingBadInput(open: () => void | Promise<void>): Promise<void>;
}

export function createMessages(): Messages {
  const notice = signal<Said>();
  const announcement = signal<Said>();
  // The last one stays in the page, where a screen reader would read it in the new language's voice.
  language.subscribe(() => {
    announcement.value = undefined;
  });

  function notify(text?: string): void {
    notice.value = text ? { text } : undefined;
  }

  return {
    notice,
    announcement,
    notify,
    announce(text) {
      announcement.value = { text };
    },
    async whileWorking(text, work) {
      const said = { text, isWorking: true };
      notice.value = said;
      try {
        await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
        return await work();
      } finally {
        if (notice.value === said) notify();
      }
    },
    async noticingBadInput(open) {
      try {
        await open();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notify(explain(error));
      }
    },
  };
}
