import type { JSX } from "preact";
import { numberText } from "../../platform/text/language.ts";

export type Figure = [label: string, value: number | undefined];

/** Labelled numbers in a row of tiles. Those without a value are left out. */
export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element | null {
  const known = figures.filter((figure): figure is [string, number] => figure[1] !== undefined);
  if (known.length === 0) return null;
  return (
    <dl class="figures">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{numberText(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
