import type { JSX } from "preact";

/** Shows text for copying by hand, where the browser would not copy it. */
export function CopyByHand({ text }: { text: string }): JSX.Element {
  return (
    <label class="stack wide">
      The browser would not copy it. Select this and copy it yourself.
      <textarea readOnly rows={3} value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
