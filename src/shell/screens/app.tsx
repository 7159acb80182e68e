import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { Home } from "./home/home.tsx";
import { type HomeServices, ServicesContext } from "./services.ts";

/** Home keeps its elements, and so its focus and any press, when the rest of the arcade arrives. */
export function App({ services }: { services: ReadonlySignal<HomeServices> }): JSX.Element {
  const { rest } = services.value;
  return (
    <ServicesContext.Provider value={services.value}>
      {rest?.screen() ?? <Home />}
      {rest && <rest.Overlays />}
    </ServicesContext.Provider>
  );
}
