import type { JSX } from "preact";
import { showCode } from "../../../core/room/code.ts";
import { copyText } from "../../../platform/files.ts";
import type { Game } from "../../../platform/game.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ROOM_ROUTE, routeHash } from "../../play/route.ts";
import { reachOf } from "../../play/share-link.ts";
import { text } from "../../text/en.ts";
import { roomText } from "../../text/room.ts";
import { useMessages } from "../services.ts";
import { QrCode } from "./qr-code.tsx";

const SERVE_TO_NETWORK = "popcade --host 0.0.0.0";

interface InvitationProps {
  code: string;
  game: Game;
  /** Where other devices find the site, if the relay knows better than the page. */
  site: string | undefined;
}

export function Invitation({ code, game, site }: InvitationProps): JSX.Element {
  const { notify } = useMessages();
  const address = site && reachOf(location) === "loopback" ? new URL(site) : location;
  const link = `${address.origin}${address.pathname}${routeHash({ game: ROOM_ROUTE, screen: code })}`;
  const reach = reachOf(address);

  async function copy(): Promise<void> {
    notify((await copyText(link)) ? roomText.invite.copied() : text.sharing.copyByHand());
  }

  // Closing the sheet rejects, and the link is on the screen whatever went wrong.
  const share = (): unknown =>
    navigator.share({ text: roomText.invite.message({ game: game.text.title() }), url: link }).catch(() => {});

  return (
    <section class="panel invitation" aria-label={roomText.invite.heading()}>
      <QrCode text={link} label={roomText.invite.qrCode()} />
      <div class="stack">
        <h2>{roomText.invite.heading()}</h2>
        <p class="room-code" translate={false}>
          {showCode(code)}
        </p>
        <div class="row">
          <Button icon={ICONS.link} onClick={copy}>
            {text.sharing.copyLink()}
          </Button>
          {"share" in navigator && <IconButton icon={ICONS.share} label={text.sharing.share()} onClick={share} />}
        </div>
      </div>
      <p class="muted note room-link" translate={false}>
        {link}
      </p>
      {(reach === "loopback" || reach === "network") && <p class="muted note">{roomText.invite[reach]()}</p>}
      {reach === "loopback" && (
        <p class="note" translate={false}>
          {SERVE_TO_NETWORK}
        </p>
      )}
    </section>
  );
}
