import type { JSX } from "preact";
import type { Game } from "../../platform/game.ts";
import { buttonLabel } from "../../platform/input/gamepads.ts";
import { listText } from "../../platform/text/language.ts";
import { Button } from "../../platform/ui/button.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { preferenceOf } from "../data/settings.ts";
import { commandsOf, keysInForce } from "../play/commands.ts";
import { text } from "../text/en.ts";
import { closeDialog, openDialog } from "./dialogs.ts";
import { useSettings } from "./services.ts";
import { KeyCaps } from "./settings/key-settings.tsx";

function HelpDialog({ game }: { game: Game }): JSX.Element {
  const settings = useSettings().current.value;
  const keys = keysInForce(settings, game);
  return (
    <Dialog title={text.howToPlay.title()} onClose={closeDialog}>
      <div class="columns help">
        <game.Help preference={(name) => preferenceOf(settings, game, name)} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard or gamepad has to be able to scroll down to it */}
        <table class="table" tabIndex={0}>
          <thead>
            <tr>
              <th>{text.howToPlay.control()}</th>
              <th>{text.howToPlay.keys()}</th>
              <th>{text.howToPlay.gamepad()}</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(commandsOf(game)).map(([name, { label, pad }]) => (
              <tr key={name}>
                <th scope="row">{label()}</th>
                <td>
                  <KeyCaps keys={name === "pause" ? [...keys[name], "Escape"] : keys[name]} />
                </td>
                <td>{listText(pad.map(buttonLabel))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

export function HelpButton({ game }: { game: Game }): JSX.Element {
  return (
    <Button icon={ICONS.help} onClick={() => openDialog(<HelpDialog game={game} />)}>
      {text.buttons.help()}
    </Button>
  );
}
