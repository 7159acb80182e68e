import "./screens/styles/index.css";
import { render } from "preact";
import { games } from "../games/list.ts";
import { followAppearance } from "./appearance.ts";
import { ArcadeContext, createArcade } from "./arcade.ts";
import { connectBrowserEvents } from "./browser-events.ts";
import { leavePlay } from "./play/launcher.tsx";
import { App } from "./screens/app.tsx";

const arcade = createArcade(games);
followAppearance(arcade.settings);
connectBrowserEvents(arcade);
arcade.route.watch(() => leavePlay(arcade));

// Canvas text is painted once, so its fonts have to be ready first. They are inline, and load at once.
Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => {
  render(
    <ArcadeContext.Provider value={arcade}>
      <App />
    </ArcadeContext.Provider>,
    document.getElementById("app") as HTMLElement,
  );
});
