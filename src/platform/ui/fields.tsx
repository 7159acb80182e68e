import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { numberText } from "../text/language.ts";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="setting">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface RangeProps extends Omit<FieldProps<number>, "label"> {
  min: number;
  max: number;
  step?: number | "any";
  id?: string;
  "aria-label"?: string;
  "aria-valuetext"?: string;
}

/** A bare slider, whose track is coloured up to the thumb. */
export function Range({ onChange, ...input }: RangeProps): JSX.Element {
  const { value, min, max } = input;
  const style = { "--filled": `${(100 * (value - min)) / (max - min || 1)}%` };
  return (
    <input type="range" {...input} style={style} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
  );
}

interface SliderProps extends RangeProps {
  label: string;
  /** Writes the value beside the slider. */
  spell?(value: number): string;
}

export function Slider({ label, spell = numberText, ...range }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <label class="setting" for={id}>
      <span>{label}</span>
      <Range id={id} {...range} />
      <span class="reading" aria-hidden="true">
        {spell(range.value)}
      </span>
    </label>
  );
}
