import type { JSX } from "preact";
import { text } from "../../text/en.ts";

/** Shows text for copying by hand, where the browser would not copy it. */
export function CopyByHand({ value }: { value: string }): JSX.Element {
  return (
    <label class="stack wide">
      {text.sharing.copyByHand()}
      <textarea readOnly rows={3} value={value} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
