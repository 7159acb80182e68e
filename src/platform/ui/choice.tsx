import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Words } from "../text/catalogue.ts";

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value with the text that the player sees. */
  choices: Readonly<Record<Value, Words>>;
  value: Value | undefined;
  onChange(value: Value): void;
}

/** A row of radio buttons that looks like one segmented switch. */
export function Choice<Value extends string>({ label, choices, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(choices) as Value[]).map((choice) => (
          <label key={choice}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{choices[choice]()}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
