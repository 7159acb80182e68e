import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";

/** Sounds go by the real clock, and a node cannot be freed before its sound has ended. */
const SOUNDS_END = { waits: 3, ms: 1200 };

/** The part of a heap snapshot that is read here. `nodes` is one run of `node_fields` after another. */
interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
  strings: string[];
}

interface Thing {
  type: string;
  name: string;
  bytes: number;
}

export type Holdings = Record<"Data kB" | "Code kB" | "Sprites" | "DOM nodes" | "Listeners" | "Audio nodes", number>;

async function thingsInHeap(session: CDPSession): Promise<Thing[]> {
  const chunks: string[] = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes, strings }: Snapshot = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  return Array.from({ length: nodes.length / fields.length }, (_, index) => {
    const field = (name: string): number => nodes[index * fields.length + fields.indexOf(name)];
    return { type: types[0][field("type")], name: strings[field("name")], bytes: field("self_size") };
  });
}

/** Bytecode, machine code and what the engine has learned about the types that they meet. */
const isCode = ({ type }: Thing): boolean => type === "code";
/** Objects, arrays, strings, closures and buffers. All else that is native is the browser's own. */
const isData = (thing: Thing): boolean =>
  thing.type === "native" ? thing.name.endsWith("JSArrayBufferData") : !isCode(thing);
const isSprite = ({ type, name }: Thing): boolean => type === "native" && name === "ImageBitmap";

const kilobytes = (things: Thing[]): number => things.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

/** What the page holds after a full garbage collection. */
export async function holdings(page: Page): Promise<Holdings> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  for (let wait = 0; wait < SOUNDS_END.waits; wait++) {
    await sleep(SOUNDS_END.ms);
    // Chromium ends and frees audio nodes only while their context runs, and any key keeps it running.
    await page.keyboard.press("Shift");
    await session.send("HeapProfiler.collectGarbage");
  }
  const things = await thingsInHeap(session);
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  const metric = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  return {
    "Data kB": kilobytes(things.filter(isData)),
    "Code kB": kilobytes(things.filter(isCode)),
    Sprites: things.filter(isSprite).length,
    "DOM nodes": metric.Nodes,
    Listeners: metric.JSEventListeners,
    "Audio nodes": metric.AudioHandlers,
  };
}
