import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Slider } from "../../../platform/ui/fields.tsx";
import { MAX_SIDE } from "../rules/board.ts";
import { mostColours, type Recipe } from "../rules/generator/deal.ts";
import { DEFAULT_OPTIONS, isSprint, type Options, presetOf } from "../rules/options.ts";
import { MIN_COLOURS, MIN_SIDE, PRESETS } from "../rules/tuning.ts";
import { text } from "../text/en.ts";

function describe(options: Options): string {
  if (isSprint(options)) return text.menu.aboutSprint();
  if (!("width" in options)) return text.menu.aboutImported();
  const { width, height, colours, random } = options;
  return text.menu[random ? "aboutRandom" : "aboutClearable"]({ width, height, count: colours });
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
      <Slider label={text.menu.width()} {...sides} value={recipe.width} onChange={(width) => change({ width })} />
      <Slider label={text.menu.height()} {...sides} value={recipe.height} onChange={(height) => change({ height })} />
      <Slider
        label={text.menu.colours()}
        {...colourRange}
        value={recipe.colours}
        onChange={(colours) => change({ colours })}
      />
    </div>
  );
}

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  const recipe = "width" in options ? options : undefined;
  const showsSliders = useSignal(false);
  const size = recipe && ((!showsSliders.value && presetOf(recipe)) || "custom");

  function choose(chosen: keyof typeof text.sizes): void {
    showsSliders.value = chosen === "custom";
    if (chosen === "sprint") setOptions({ mode: chosen });
    else setOptions({ ...(recipe ?? DEFAULT_OPTIONS), ...(chosen === "custom" ? {} : PRESETS[chosen]) });
  }

  return (
    <>
      <div class="drop-sizes">
        <Choice
          label={text.menu.board()}
          choices={text.sizes}
          value={isSprint(options) ? "sprint" : size}
          onChange={choose}
        />
      </div>
      {recipe && size === "custom" && <CustomSize recipe={recipe} onChange={setOptions} />}
      <p class="muted note">{describe(options)}</p>
    </>
  );
}
