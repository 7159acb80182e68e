import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export interface Serving {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

/** Runs a command that serves the arcade, and waits for the address that it prints. */
export async function startServing(command: string[], env = {}, cwd?: string): Promise<Serving> {
  // In a process group of its own, so that stopping `npm` also stops what it started.
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...process.env, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/^Popcade is at (\S+)$/)?.[1];
    if (!url) continue;
    const stop = async (): Promise<void> => {
      process.kill(-(child.pid as number));
      await exited;
    };
    return { url, pid: child.pid as number, stop };
  }
  throw new Error(`${command.join(" ")} ended without printing an address.`);
}
