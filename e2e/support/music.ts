import { record } from "./audio.ts";

export function everyAbout(seconds, gap) {
  const times = [];
  for (let time = gap(0); time < seconds - 0.01; time += gap(times.length)) times.push(time);
  return times;
}

/**
 * Renders a track through the real scheduler, whose timer fires at the given times on the audio clock. `name` is the
 * module's export, or one of its `TRACKS`. With `lead`, only the lead plays, and it plays those notes.
 */
export function recordTrack(page, module, name, seconds, options = {}) {
  return record(page, {
    seconds,
    modules: ["src/platform/sound/music.ts", module],
    argument: { name, timerAt: everyAbout(seconds, () => 0.1), ...options },
    perform(exports, mixer, context, { name, lead, timerAt, stopAt, dangerFrom }) {
      const track = (exports.TRACKS ?? exports)[name]();
      const parts = lead ? [{ ...track.parts[0], notes: exports.readNotes(lead) }] : track.parts;
      let timer = null;
      window.setInterval = (callback) => {
        timer = callback;
      };
      window.clearInterval = () => {
        timer = null;
      };
      const stop = exports.createMusic({ ...track, parts }, () => context.currentTime >= dangerFrom)(mixer.music);
      for (const time of timerAt) {
        context.suspend(time).then(() => {
          if (timer && time >= stopAt) stop();
          timer?.();
          context.resume();
        });
      }
    },
  });
}
