import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Slider, Toggle } from "../../../platform/ui/fields.tsx";
import { MAX_SIDE } from "../rules/board.ts";
import { mostColours, type Recipe } from "../rules/generator/deal.ts";
import { DEFAULT_OPTIONS, isImported, type Options, presetOf } from "../rules/options.ts";
import { MIN_COLOURS, MIN_SIDE, PRESETS } from "../rules/tuning.ts";

const SIZES = { Easy: "Easy", Normal: "Normal", Standard: "Standard", Custom: "Custom" };

function describe(options: Options): string {
  if (isImported(options)) return "The board that you imported";
  const { width, height, colours, random } = options;
  return `${width} × ${height}, ${colours} colours, ${random ? "may not be" : "always"} clearable`;
}

function CustomSize({ recipe, onChange }: { recipe: Recipe; onChange(recipe: Recipe): void }): JSX.Element {
  function change(part: Partial<Recipe>): void {
    const next = { ...recipe, ...part };
    onChange({ ...next, colours: Math.min(next.colours, mostColours(next.width, next.height)) });
  }
  const sides = { min: MIN_SIDE, max: MAX_SIDE };
  const colourRange = { min: MIN_COLOURS, max: mostColours(recipe.width, recipe.height) };
  return (
    <div>
      <Slider label="Width" {...sides} value={recipe.width} onChange={(width) => change({ width })} />
      <Slider label="Height" {...sides} value={recipe.height} onChange={(height) => change({ height })} />
      <Slider label="Colours" {...colourRange} value={recipe.colours} onChange={(colours) => change({ colours })} />
    </div>
  );
}

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  const recipe = isImported(options) ? undefined : options;
  const [custom, setCustom] = useState(false);
  const size = recipe && ((!custom && presetOf(recipe)) || "Custom");

  function choose(name: keyof typeof SIZES): void {
    setCustom(name === "Custom");
    setOptions({ ...(recipe ?? DEFAULT_OPTIONS), ...(name === "Custom" ? {} : PRESETS[name]) });
  }

  return (
    <>
      <Choice label="Board" choices={SIZES} value={size} onChange={choose} />
      {recipe && size === "Custom" && <CustomSize recipe={recipe} onChange={setOptions} />}
      <p class="muted note">{describe(options)}</p>
      {recipe && (
        <Toggle label="Purely random" value={recipe.random} onChange={(random) => setOptions({ ...recipe, random })} />
      )}
    </>
  );
}
