import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { attachRelay } from "../../rooms/node-relay.ts";
import { hostForOthers, hostsToOpen, qrCodeOf } from "../addresses.ts";
import { createSiteServer } from "../site-server.ts";
import { UsageError } from "../usage-error.ts";

/** Browsers keep saved games by port, so the default never changes and a taken one is not swapped for another. */
const DEFAULT_PORT = 7677;
const MAX_PORT = 65_535;
const LOOPBACK = "127.0.0.1";

function choosePort(option: string | undefined): number {
  const text = option ?? (process.env.PORT || String(DEFAULT_PORT));
  if (!/^\d+$/.test(text.trim()) || Number(text) > MAX_PORT) {
    throw new UsageError(
      `${option === undefined ? "PORT" : "--port"} takes a number from 0 to ${MAX_PORT}, not "${text}".`,
    );
  }
  return Number(text);
}

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  const another = `Choose another with --port or PORT, such as ${port === 8080 ? 8081 : 8080}.`;
  if (code === "EADDRINUSE") return `Port ${port} is already in use, perhaps by another Popcade. ${another}`;
  if (code === "EACCES") return `This user may not use port ${port}. ${another}`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND") return `"${host}" is not an address of this machine.`;
  return `Cannot serve on ${host}, port ${port}: ${message}.`;
}

function tuneCollector(): void {
  // Left alone, V8 lets the logs of finished matches pile up to several times the size of those in use. With much less
  // room than this, it collects so often that more than one message in a hundred meets a collection.
  setFlagsFromString("--heap-growing-percent=75");
  // On a small server, four marking threads keep this one from its core. It now marks in short steps between messages.
  setFlagsFromString("--no-concurrent-marking");
}

async function serve(options: { port?: string; host: string }, { args }: Command): Promise<void> {
  if (args.length > 0) throw new UsageError(`There is no command called "${args[0]}". See popcade --help.`);
  // To Node, an empty host means every interface.
  if (options.host.trim() === "") throw new UsageError("--host takes an address, such as 0.0.0.0.");
  const port = choosePort(options.port);
  const server = await createSiteServer(fileURLToPath(new URL(/* @vite-ignore */ "live/site", import.meta.url)));
  await once(server.listen(port, options.host), "listening").catch((error) => {
    throw new UsageError(explain(error, port, options.host));
  });
  const bound = server.address() as AddressInfo;
  const addressOn = (host: string): string => `http://${host}:${bound.port}/`;
  const hosts = hostsToOpen(bound.address);
  const shared = hostForOthers(hosts);
  tuneCollector();
  attachRelay(server, { site: shared && addressOn(shared) });
  for (const host of hosts) console.log(`Popcade is at ${addressOn(host)}`);
  if (shared)
    console.log(`\nPhones on this network can scan this for ${addressOn(shared)}\n${qrCodeOf(addressOn(shared))}`);
  console.log("Press Ctrl-C to stop.");
}

export function register(program: Command): void {
  program
    .option("--port <n>", `serve on this port; 0 takes a free one (default: PORT, or ${DEFAULT_PORT})`)
    .option("--host <address>", "serve on this address; 0.0.0.0 lets other devices in", LOOPBACK)
    .addHelpText("after", "\nWith no command, popcade serves the arcade.")
    .helpCommand(true)
    .action(serve);
}
