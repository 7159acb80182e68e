import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { findOrInstall } from "../../scripts/programs.ts";
import { type Engine, WINDOW } from "./engine.ts";

type Send = <Result>(method: string, params: object) => Promise<Result>;

async function announcedAddress(log: Readable): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = line.match(/BiDi listening on (\S+)/)?.[1];
    if (address) return address;
  }
  throw new Error("Firefox stopped before it could be driven.");
}

/** Commands are sent one at a time and no events are asked for, so the next message is always the answer. */
async function connect(address: string): Promise<Send> {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  return async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const [{ data }] = await once(socket, "message");
    const { error, message, result } = JSON.parse(data);
    if (error) throw new Error(`WebDriver BiDi: ${error} ${message}`);
    return result;
  };
}

/** The stock Firefox, driven over WebDriver BiDi. Playwright needs a newer one than Debian has. */
export async function startFirefox(): Promise<Engine> {
  const path = findOrInstall(["firefox-esr", "firefox"], "firefox-esr");
  const profile = await mkdtemp(join(tmpdir(), "popcade-firefox-"));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  const browser = spawn(path, flags, { stdio: ["ignore", "ignore", "pipe"] });
  const send = await connect(await announcedAddress(browser.stderr));
  browser.stderr.resume();

  const { capabilities } = await send<{ capabilities: { browserVersion: string } }>("session.new", {
    capabilities: {},
  });
  const { context } = await send<{ context: string }>("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: WINDOW });

  return {
    version: capabilities.browserVersion,
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async read(expression) {
      type Evaluated = { result: { value: string }; exceptionDetails?: { text: string } };
      const script = {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      };
      const { result, exceptionDetails } = await send<Evaluated>("script.evaluate", script);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    async close() {
      await Promise.all([once(browser, "exit"), send("browser.close", {})]);
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
