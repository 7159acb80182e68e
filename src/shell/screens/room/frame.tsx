import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Page } from "../../../platform/ui/page.tsx";
import { text } from "../../text/en.ts";
import { doorText } from "../../text/room-door.ts";
import { useNavigation } from "../services.ts";

/** The page outside a room. */
export function Door({ children }: { children: ComponentChildren }): JSX.Element {
  const { up } = useNavigation();
  return (
    <Page title={doorText.title()} class="room-door" onBack={() => up({})} backLabel={text.buttons.home()}>
      <div class="panel stack">{children}</div>
    </Page>
  );
}

/** Around all of a room's screens but its match. */
export function RoomMenu({ children }: { children: ComponentChildren }): JSX.Element {
  const title = text.pageTitle({ game: doorText.title() });
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <main class="game" data-state="menu">
      {children}
    </main>
  );
}
