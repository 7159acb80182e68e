import { h } from "preact";
import type { Cabinet } from "../../../platform/cabinet.ts";
import type { Scene } from "../../../platform/scene.ts";
import { createMusic } from "../../../platform/sound/music.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { hasMove, isCleared } from "../rules/board.ts";
import { openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { bubblesLeft, isSameBoard } from "../rules/position.ts";
import { canPop, type Pop, type State } from "../rules/state.ts";
import { Overlay } from "../ui/overlay.tsx";
import { Panel } from "../ui/panel.tsx";
import { refitted } from "../view/camera.ts";
import type { Motion } from "../view/motion.ts";
import { createView } from "../view/view.ts";
import { bannerText } from "./banner.ts";
import { createControls } from "./controls.ts";
import { firstMove } from "./first-move.ts";
import { createGroupPicker } from "./group-picker.ts";
import { createHinter } from "./hints.ts";
import { isRunningDry, musicBox } from "./music.ts";
import { afterSteps, popSound, SOUNDS } from "./sounds.ts";
import { describeBoard, describeCell, describePop, describeUndo } from "./speech.ts";

export function createScene({ seat, rewind, hints, player, feedback, wake }: Cabinet<State, Options>): Scene<Pop> {
  let banner = bannerText(seat.state);
  const view = createView(seat.state.board, banner !== undefined, () => player.calm, wake);
  const picker = createGroupPicker(seat, feedback, view);
  const { marks } = picker;
  const hinter = createHinter({ seat, hints, player, feedback, view, picker });
  const controls = createControls({ seat, rewind, player, feedback, view, picker, hint: hinter.ask });
  let shownBubbles: number | undefined;
  let isInDanger = false;
  feedback.setMusic(createMusic(musicBox(), () => isInDanger));

  function soundMotion({ landsAt, closesAt }: Motion): void {
    if (landsAt) feedback.play(afterSteps(landsAt, SOUNDS.fall));
    if (closesAt) feedback.play(afterSteps(closesAt, SOUNDS.close));
  }

  function boardChanged(news: string): void {
    const { state } = seat;
    shownBubbles = bubblesLeft(state.board);
    isInDanger = isRunningDry(state.board);
    banner = bannerText(state);
    hinter.cancel();
    controls.reselect();
    if (seat.watching) return;
    const cursor = canPop(state) && marks.cursor;
    feedback.announce(inTurn(news, banner, cursor && describeCell(state, cursor, "cursorAfterMove")));
  }

  return {
    controls,
    layout(space) {
      const before = view.camera;
      const fitted = refitted(before, space);
      const isSameField = fitted.field.width === before.field.width && fitted.field.height === before.field.height;
      if (!isSameField) view.look(fitted);
      return view.camera.field;
    },
    reset() {
      const { board } = seat.state;
      const isUndo = shownBubbles !== undefined && bubblesLeft(board) > shownBubbles && !seat.watching;
      view.show(board, !seat.watching && isSameBoard(board, openingOf(seat.setup).board));
      if (isUndo) feedback.play(SOUNDS.undo);
      boardChanged(isUndo ? describeUndo(seat.state) : describeBoard(seat.state));
    },
    show(pops) {
      const pop = pops.at(-1);
      if (!pop) return;
      const { board } = seat.state;
      const motion = view.pop(pop, board);
      feedback.play(popSound(pop.group.length));
      soundMotion(motion);
      if (isCleared(board)) feedback.play(afterSteps(motion.steps / 2, SOUNDS.cleared));
      else if (!hasMove(board)) feedback.play(afterSteps(motion.steps, SOUNDS.noMoves));
      else if (!canPop(seat.state)) feedback.play(afterSteps(motion.steps, SOUNDS.hint));
      feedback.vibrate(canPop(seat.state) ? Math.min(60, 6 + 2 * pop.group.length) : 120);
      boardChanged(describePop(pop, seat.state));
    },
    firstMove: () => firstMove(seat, view.camera, player),
    step: view.step,
    spritesAhead: () => view.spritesFor(seat.state.board),
    draw: (painter, blend) => view.draw(painter, blend, canPop(seat.state) ? marks : {}, banner),
    Panel: () => h(Panel, { seat, rewind, view, tip: feedback.tip, press: controls.press }),
    Overlay: () => h(Overlay, { seat, view, press: controls.press }),
    dispose: hinter.cancel,
  };
}
