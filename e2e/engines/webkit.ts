import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { findOrInstall } from "../../scripts/programs.ts";
import { type Engine, WINDOW } from "./engine.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error} ${value.message}`);
  return value;
}

/** WebKitGTK on a virtual screen, driven over WebDriver. */
export async function startWebKit(): Promise<Engine> {
  const xvfbRun = findOrInstall(["xvfb-run"], "xvfb", "xauth");
  const driverPath = findOrInstall(["WebKitWebDriver"], "webkit2gtk-driver");
  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser all end together.
  const driver = spawn(xvfbRun, ["--auto-servernum", driverPath, `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  process.once("exit", () => process.kill(-(driver.pid as number)));
  process.once("SIGINT", () => process.exit(130));
  driver.unref();

  const base = `http://127.0.0.1:${port}`;
  await expect(() => send("GET", `${base}/status`)).toPass({ timeout: 30_000 });
  type Created = { sessionId: string; capabilities: { browserVersion: string } };
  const { sessionId, capabilities } = await send<Created>("POST", `${base}/session`, { capabilities: {} });
  const session = `${base}/session/${sessionId}`;
  await send("POST", `${session}/window/rect`, WINDOW);

  return {
    version: capabilities.browserVersion,
    open: (url) => send("POST", `${session}/url`, { url }),
    read: (expression) => send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (source) => send("POST", `${session}/actions`, { actions: [source] }),
    close: () => send("DELETE", session),
  };
}
