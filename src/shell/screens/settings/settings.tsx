import type { JSX } from "preact";
import type { Game } from "../../../platform/game.ts";
import { percentText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Slider, Toggle } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { preferenceOf, type Settings, SLOWEST_SPEED_PERCENT, withPreference } from "../../data/settings.ts";
import { COUNTDOWN_BEEP } from "../../play/sounds.ts";
import { text } from "../../text/en.ts";
import { closeDialog } from "../dialogs.ts";
import { useSettings, useSurroundings } from "../services.ts";
import { Backups } from "./backups.tsx";
import { KeySettings } from "./key-settings.tsx";
import { LanguageSetting } from "./language-setting.tsx";

const PERCENT = { max: 100, step: 10, spell: percentText };

export function Preferences({ game, inPauseOnly }: { game: Game; inPauseOnly?: boolean }): JSX.Element {
  const settings = useSettings();
  const current = settings.current.value;
  const shown = Object.entries(game.preferences ?? {}).filter(([, { inPause }]) => inPause || !inPauseOnly);
  return (
    <>
      {shown.map(([name, { label, choices }]) => (
        <Choice
          key={name}
          label={label()}
          choices={choices}
          value={preferenceOf(current, game, name)}
          onChange={(value) => settings.change(withPreference(current, game, name, value))}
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
  const { settings, speaker } = useSurroundings();
  const current = settings.current.value;

  function field<Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange(value: Settings[Name]): void } {
    return { value: current[name], onChange: (value) => settings.change({ [name]: value }) };
  }

  function setEffects(effectsPercent: number): void {
    settings.change({ effectsPercent });
    speaker.play(COUNTDOWN_BEEP);
  }

  // The page that goes full screen would cover a dialog opened before it.
  function fillScreen(): void {
    closeDialog();
    toggleFullScreen();
  }

  return (
    <Dialog title={text.buttons.settings()} onClose={closeDialog}>
      <div class="columns">
        <div class="stack">
          <LanguageSetting {...field("language")} />
          {game?.preferences && (
            <>
              <h3>{game.text.title()}</h3>
              <Preferences game={game} />
            </>
          )}
          <h3>{text.settings.sound()}</h3>
          <div>
            <Toggle label={text.buttons.mute()} {...field("muted")} />
            <Slider
              label={text.settings.effects()}
              min={0}
              {...PERCENT}
              value={current.effectsPercent}
              onChange={setEffects}
            />
            <Slider label={text.settings.music()} min={0} {...PERCENT} {...field("musicPercent")} />
            {"vibrate" in navigator && navigator.maxTouchPoints > 0 && (
              <Toggle label={text.settings.vibration()} {...field("vibration")} />
            )}
          </div>
          <h3>{text.settings.display()}</h3>
          <Choice label={text.settings.scheme()} choices={text.settings.schemes} {...field("scheme")} />
          <Choice label={text.settings.contrast()} choices={text.settings.contrasts} {...field("contrast")} />
          <Choice label={text.settings.motion()} choices={text.settings.motions} {...field("motion")} />
          {document.fullscreenEnabled && (
            <Button icon={ICONS.fullScreen} onClick={fillScreen}>
              {document.fullscreenElement ? text.settings.leaveFullScreen() : text.settings.fullScreen()}
            </Button>
          )}
        </div>
        <div class="stack">
          <h3>{text.settings.pace()}</h3>
          <div>
            <Slider label={text.settings.speed()} min={SLOWEST_SPEED_PERCENT} {...PERCENT} {...field("speedPercent")} />
            <p class="muted note">{text.settings.speedAdvice()}</p>
          </div>
          <h3>{text.keys.title()}</h3>
          {game ? <KeySettings game={game} /> : <p class="muted note">{text.keys.elsewhere()}</p>}
          <h3>{text.backup.title()}</h3>
          <Backups />
        </div>
      </div>
    </Dialog>
  );
}
