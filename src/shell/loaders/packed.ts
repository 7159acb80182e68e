// All that `popcade.html` runs as it stands. The policy lists the hashes of the style and scripts that this unpacks.
import { finished } from "../../core/steps.ts";
import { scriptReader } from "../../platform/packing/unpack-script.ts";
import { offerRest, runModule } from "./parts.ts";

const { text, dataset } = document.querySelector("script[data-ends]") as HTMLScriptElement;
const [styleEnd, firstEnd, restEnd] = String(dataset.ends).split(" ").map(Number);
const readTo = scriptReader(text, restEnd);

/** Unlike a timer, a message is not held back, so a link to a game loses no time between steps. */
const letInputIn = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

offerRest(async () => {
  const steps = readTo(restEnd);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await letInputIn();
  }
});
document.head.append(Object.assign(document.createElement("style"), { textContent: finished(readTo(styleEnd)) }));
runModule(finished(readTo(firstEnd)));
