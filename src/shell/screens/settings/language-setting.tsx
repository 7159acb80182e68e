import type { JSX } from "preact";
import { TAGS } from "#translations";
import { ownName } from "../../../platform/text/choose.ts";
import { ENGLISH } from "../../../platform/text/language.ts";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { text } from "../../text/en.ts";

/** Its icon and the languages' own names serve whoever cannot read the language in force. */
export function LanguageSetting({ value, onChange }: { value: string; onChange(tag: string): void }): JSX.Element {
  const tags = [ENGLISH.tag, ...TAGS];
  return (
    <label class="setting">
      <span>
        <Icon path={ICONS.globe} /> {text.settings.language()}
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
