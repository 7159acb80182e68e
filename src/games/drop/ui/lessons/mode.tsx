import type { JSX } from "preact";
import { StopWon } from "../../../../platform/campaign/ending.tsx";
import type { EndingProps, Mode } from "../../../../platform/game.ts";
import { createScene } from "../../play/scene.ts";
import { LESSONS, type Lesson, lessonOf, starsFor } from "../../rules/lessons/lessons.ts";
import type { LessonOptions } from "../../rules/options.ts";
import { lessonRules } from "../../rules/rules.ts";
import type { Pop, State } from "../../rules/state.ts";
import { text } from "../../text/en.ts";
import { Appraisal, useStudyScore } from "../ending.tsx";
import { review } from "../review/screen.tsx";
import { campaign } from "./campaign.tsx";

const opensChapter = (lesson: Lesson): boolean => LESSONS.find(({ chapter }) => chapter === lesson.chapter) === lesson;

function LessonEnding(props: EndingProps<State, LessonOptions>): JSX.Element {
  const { lobby, run } = props;
  const { score } = props.state;
  useStudyScore(props);
  const { id, chapter, targets } = lessonOf(run.options.lesson);
  const [least, , best] = targets;
  const stars = starsFor(score, targets);
  const advice = <p class="muted note">{text.chapters[chapter].about()}</p>;
  if (stars === 0) {
    return (
      <>
        <Appraisal {...props} says={text.lessons.noStar({ count: least - score, target: least })} />
        {advice}
      </>
    );
  }
  const labels = { nextLabel: text.lessons.next(), farewell: text.lessons.farewell() };
  return (
    <StopWon campaign={campaign} lobby={lobby} run={run} board={id} stars={stars} {...labels}>
      {score < best ? (
        <Appraisal {...props} says={text.lessons.short({ count: best - score, target: best })} />
      ) : (
        <p>{text.comparison.perfect()}</p>
      )}
      {stars === 1 && advice}
    </StopWon>
  );
}

export const lessonMode: Mode<State, LessonOptions, Pop> = {
  rules: lessonRules,
  name: (options) =>
    options ? text.lessons.named({ title: text.lessonTitles[options.lesson]() }) : text.lessons.title(),
  board: ({ lesson }) => ({ id: lesson }),
  feats: ({ score }, { lesson }) => ({ stars: starsFor(score, lessonOf(lesson).targets) }),
  undo: true,
  createScene(cabinet) {
    const { seat, feedback } = cabinet;
    const lesson = lessonOf(seat.setup.options.lesson);
    if (!seat.watching && seat.state.pops === 0 && opensChapter(lesson))
      feedback.tip(text.chapters[lesson.chapter].about());
    return createScene(cabinet);
  },
  Ending: LessonEnding,
  review,
};
