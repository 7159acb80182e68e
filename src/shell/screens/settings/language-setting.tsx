import type { JSX } from "preact";
import { TAGS } from "../../../languages/load.ts";
import { ownName } from "../../../platform/text/choose.ts";
import { ENGLISH } from "../../../platform/text/language.ts";
import { Icon } from "../../../platform/ui/icon.tsx";
import { text } from "../../text/en.ts";

/** For whoever cannot read the language in force. */
const GLOBE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";

export function LanguageSetting({ value, onChange }: { value: string; onChange(tag: string): void }): JSX.Element {
  const tags = [ENGLISH.tag, ...TAGS];
  return (
    <label class="setting">
      <span>
        <Icon path={GLOBE} /> {text.settings.language()}
      </span>
      <select value={tags.includes(value) ? value : "system"} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="system">{text.settings.automatic()}</option>
        {tags.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {ownName(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
