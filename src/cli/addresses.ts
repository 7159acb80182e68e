import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const OUT_OF_REACH = /^(127\.|169\.254\.|\[::1\])/;
/** Home networks, likeliest first. Containers and VPNs mostly use other ranges. */
const HOME_NETWORKS = [/^192\.168\./, /^10\./];
const WHITE_ON_BLACK = "\x1b[97;40m";
const PLAIN = "\x1b[0m";

/** The addresses that a browser can open: 0.0.0.0 is not one. */
export function hostsToOpen(address: string): string[] {
  if (!EVERY_INTERFACE.includes(address)) return [address.includes(":") ? `[${address}]` : address];
  const links = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return links.filter(({ family }) => family === "IPv4").map((link) => link.address);
}

/** The one that a phone is likeliest to reach. */
export function hostForOthers(hosts: readonly string[]): string | undefined {
  const reachable = hosts.filter((host) => !OUT_OF_REACH.test(host));
  return HOME_NETWORKS.flatMap((network) => reachable.filter((host) => network.test(host))).at(0) ?? reachable.at(0);
}

/** Its blocks are the light squares, so a terminal is told the colours. */
export function qrCodeOf(address: string): string {
  const code = renderUnicodeCompact(address, { border: 2 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, `${WHITE_ON_BLACK}$&${PLAIN}`) : code;
}
