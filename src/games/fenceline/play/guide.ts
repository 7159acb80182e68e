import type { Feedback } from "../../../platform/cabinet.ts";
import { inTurn, percentText } from "../../../platform/text/language.ts";
import { lessonsOn } from "../rules/expedition/lessons.ts";
import { nextStarPercent } from "../rules/expedition/rules.ts";
import type { ExpeditionState } from "../rules/expedition/tuning.ts";
import type { Event } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { mapNotice, readingSteps, starNotice } from "../view/notice.ts";
import type { View } from "../view/view.ts";

const { announcements, maps, lessons, powers } = text.expedition;

/** Says what happens on an Expedition, on signboards and to screen readers. */
export interface Guide {
  introduce(state: ExpeditionState): void;
  /** Returns whether it had something to say. */
  report(state: ExpeditionState, event: Event): boolean;
}

function remarkOn({ map }: ExpeditionState, event: Event): string | undefined {
  if (event.type === "cleared") return announcements.uncovered({ picture: maps[map].picture() });
  if (event.type === "parted") return announcements.parted({ factor: event.multiplier });
  if (event.type === "crateOpened") return powers[event.power]();
  return event.type === "signalled" || event.type === "shieldBroke" ? announcements[event.type]() : undefined;
}

export function createGuide(view: View, feedback: Feedback): Guide {
  return {
    introduce(state) {
      const taught = lessonsOn(state.map);
      view.putUp(() => mapNotice(state), readingSteps(taught.length));
      const share = percentText(state.arena.tuning.targetPercent);
      const opening = announcements.map({ map: maps[state.map].name(), share });
      feedback.announce(inTurn(opening, ...taught.map((lesson) => lessons[lesson]())));
    },
    report(state, event) {
      const next = nextStarPercent(state);
      if (event.type === "starWon" && next !== undefined) {
        view.putUp(() => starNotice(next), readingSteps(0));
        // The next fence takes the signboard down, but a tip stays.
        feedback.tip(announcements.goOn({ share: percentText(next) }));
      }
      const remark = remarkOn(state, event);
      if (remark) feedback.announce(remark);
      return remark !== undefined;
    },
  };
}
