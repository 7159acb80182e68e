const MINUTE_MS = 60_000;

/** docs/rooms.md lists these. */
export const LIMITS = {
  messageBytes: 64 * 1024,
  messagesPerSecond: 10,
  /** Enough for all that a stalled connection has held back. */
  messageBurst: 100,
  /** Of one match, for what one page sends: its own seat, and the bots while it runs them. */
  logBytesPerSeat: 1024 * 1024,
  /** People and bots. Those beyond the seats watch. */
  members: 16,
  /** For each network address. A class behind one router shares it. */
  joinsPerMinute: 120,
  emptyMs: 10 * MINUTE_MS,
  idleMs: 60 * MINUTE_MS,
} as const;

/** What one `popcade` carries. On Cloudflare each room has an object to itself, and the plan sets the total. */
export const PROCESS_LIMITS = {
  rooms: 2000,
  sockets: 10_000,
  socketsPerAddress: 200,
  logBytes: 256 * 1024 * 1024,
  /** Unsent to one socket. It holds the longest log. */
  backlogBytes: 10 * 1024 * 1024,
};
