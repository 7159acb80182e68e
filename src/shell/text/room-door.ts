import { catalogue } from "../../platform/text/catalogue.ts";

/** The part of the rooms' catalogue that a page without a relay holds too. */
export const doorText = catalogue("room", {
  title: "Room",
  news: { noPause: "A match in a room cannot be paused." },
  troubles: { noRelay: "This copy of Popcade has no rooms. Open the link exactly as your friend sent it." },
});
