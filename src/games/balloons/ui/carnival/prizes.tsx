import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../../../../platform/cabinet.ts";
import { Illustration } from "../../../../platform/ui/illustration.tsx";
import type { Picker } from "../../play/carnival/picker.ts";
import { text } from "../../text/en.ts";
import { badges } from "../../view/carnival/gun-art.ts";

interface PrizesProps {
  picker: Picker;
  player: Player;
  watching: boolean;
}

function Offer({ picker, player, watching }: PrizesProps): JSX.Element {
  const cards = useRef<HTMLFieldSetElement>(null);
  const isReady = picker.isReady.value;
  const hasCursor = !watching && (player.device === "keys" || player.device === "gamepad");
  const cursor = hasCursor ? picker.cursor.value : undefined;

  // The focus goes with the cursor, and back to the game afterwards.
  useLayoutEffect(() => {
    if (!isReady || cursor === undefined) return undefined;
    const game = cards.current?.closest<HTMLElement>("[role=application]");
    cards.current?.querySelectorAll("button")[cursor].focus({ preventScroll: true });
    // The game takes the focus back after a pause, or a key that moves nothing.
    function pickOnEnter(event: KeyboardEvent): void {
      if (event.key !== "Enter" || event.repeat || event.target !== game) return;
      event.preventDefault();
      picker.pick(picker.cursor.value);
    }
    game?.addEventListener("keydown", pickOnEnter);
    return () => {
      game?.removeEventListener("keydown", pickOnEnter);
      game?.focus({ preventScroll: true });
    };
  }, [isReady, cursor]);

  return (
    <div class="prizes">
      <fieldset ref={cards} disabled={watching}>
        <legend>{text.carnival.pickPrize()}</legend>
        {picker.offer.value.map((upgrade, slot) => (
          <button
            key={upgrade}
            type="button"
            aria-current={slot === cursor}
            aria-disabled={!watching && !isReady}
            onClick={() => picker.pick(slot)}
          >
            <Illustration field={badges(upgrade)} sprites={[[badges(upgrade)]]} />
            <b>{text.carnival.upgrades[upgrade].name()}</b>{" "}
            <span class="muted">{text.carnival.upgrades[upgrade].about()}</span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}

/** The upgrades on offer, over the field. */
export function Prizes(props: PrizesProps): JSX.Element | null {
  const offer = props.picker.offer.value;
  return offer.length > 0 ? <Offer key={offer.join()} {...props} /> : null;
}
