import * as v from "valibot";
import { CODE_LENGTH, isSpelt, TOKEN_LENGTH } from "../core/room/code.ts";
import { type Ticket, ticketSchema } from "../core/room/protocol.ts";

/** Somebody who asks for a room. */
export interface Caller {
  code: string;
  /** A secret that the page made up. Whoever brings it again is the same member. */
  token: string;
  /** Undefined if the page speaks another protocol. */
  ticket: Ticket | undefined;
}

const FORBIDDEN = 403;
const NOT_FOUND = 404;

const hostOf = (origin: string): string | undefined => (URL.canParse(origin) ? new URL(origin).host : undefined);

/** Reads a request for a socket. Returns an HTTP status if no page of this site would have made it. */
export function readCaller(address: string, header: (name: string) => string | null | undefined): Caller | number {
  if (!URL.canParse(address)) return NOT_FOUND;
  const { host, pathname, searchParams } = new URL(address);
  const code = /^\/room\/(\w+)$/.exec(pathname)?.[1] ?? "";
  const token = header("sec-websocket-protocol") ?? "";
  if (hostOf(header("origin") ?? "") !== host) return FORBIDDEN;
  if (header("upgrade")?.toLowerCase() !== "websocket") return NOT_FOUND;
  if (!isSpelt(code, CODE_LENGTH) || !isSpelt(token, TOKEN_LENGTH)) return NOT_FOUND;
  const ticket = v.safeParse(ticketSchema, Object.fromEntries(searchParams));
  return { code, token, ticket: ticket.success ? ticket.output : undefined };
}

/** What joins are counted by. One IPv6 customer has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [before, after = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - before.length - after.length }, () => "0");
  return [...before, ...zeros, ...after].slice(0, 4).join(":");
}
