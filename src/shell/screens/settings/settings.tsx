import type { JSX } from "preact";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Slider, Toggle } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { useArcade } from "../../arcade.ts";
import { preferenceOf, type Settings, SLOWEST_SPEED_PERCENT, withPreference } from "../../data/settings.ts";
import { COUNTDOWN_BEEP } from "../../play/sounds.ts";
import { useWatch } from "../../watchable.ts";
import { Backups } from "./backups.tsx";
import { KeySettings } from "./key-settings.tsx";

const PERCENT = { max: 100, step: 10, unit: "%" };

export function Preferences({ game, inPauseOnly }: { game: Game; inPauseOnly?: boolean }): JSX.Element {
  const { settings, changeSettings } = useArcade();
  const current = useWatch(settings);
  const shown = Object.entries(game.preferences ?? {}).filter(([, { inPause }]) => inPause || !inPauseOnly);
  return (
    <>
      {shown.map(([name, { label, choices }]) => (
        <Choice
          key={name}
          label={label}
          choices={choices}
          value={preferenceOf(current, game, name)}
          onChange={(value) => changeSettings(withPreference(current, game, name, value))}
        />
      ))}
    </>
  );
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** The arcade's settings, with those of the game in front. */
export function SettingsDialog({ game }: { game?: Game | undefined }): JSX.Element {
  const { settings, changeSettings, closeDialog, speaker } = useArcade();
  const current = useWatch(settings);

  function field<Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange(value: Settings[Name]): void } {
    return { value: current[name], onChange: (value) => changeSettings({ [name]: value }) };
  }

  function setEffects(effectsPercent: number): void {
    changeSettings({ effectsPercent });
    speaker.play(COUNTDOWN_BEEP);
  }

  // The page that goes full screen would cover a dialog opened before it.
  function fillScreen(): void {
    closeDialog();
    toggleFullScreen();
  }

  return (
    <Dialog title="Settings" onClose={closeDialog}>
      <div class="columns">
        <div class="stack">
          {game?.preferences && (
            <>
              <h3>{game.title}</h3>
              <Preferences game={game} />
            </>
          )}
          <h3>Sound</h3>
          <div>
            <Toggle label="Mute" {...field("muted")} />
            <Slider label="Effects" min={0} {...PERCENT} value={current.effectsPercent} onChange={setEffects} />
            <Slider label="Music" min={0} {...PERCENT} {...field("musicPercent")} />
            {"vibrate" in navigator && navigator.maxTouchPoints > 0 && (
              <Toggle label="Vibration" {...field("vibration")} />
            )}
          </div>
          <h3>Display</h3>
          <Choice label="Colours" choices={{ system: "System", light: "Light", dark: "Dark" }} {...field("scheme")} />
          <Choice
            label="Contrast"
            choices={{ system: "System", normal: "Normal", high: "High" }}
            {...field("contrast")}
          />
          <Choice
            label="Motion"
            choices={{ system: "System", full: "Full", reduced: "Reduced" }}
            {...field("motion")}
          />
          {document.fullscreenEnabled && (
            <Button icon={ICONS.fullScreen} onClick={fillScreen}>
              {document.fullscreenElement ? "Leave full screen" : "Full screen"}
            </Button>
          )}
        </div>
        <div class="stack">
          <h3>Pace</h3>
          <div>
            <Slider label="Game speed" min={SLOWEST_SPEED_PERCENT} {...PERCENT} {...field("speedPercent")} />
            <p class="muted note">For the real-time games. A slower speed is noted on the record.</p>
          </div>
          <h3>Keys</h3>
          {game ? (
            <KeySettings game={game} />
          ) : (
            <p class="muted note">Open Settings from a game's menu to change its keys.</p>
          )}
          <h3>Backup</h3>
          <Backups />
        </div>
      </div>
    </Dialog>
  );
}
