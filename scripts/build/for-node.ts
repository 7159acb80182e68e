import { LIST_LICENCES, type Notices, noticesIn } from "./notices.ts";
import { compile, KEEP_CONSTANTS } from "./output.ts";

/** One file that needs nothing but Node. */
export async function compileForNode(path: string): Promise<{ code: string; notices: Notices }> {
  const output = await compile({
    ssr: { noExternal: true },
    build: {
      ...LIST_LICENCES,
      ssr: path,
      target: "node20",
      rolldownOptions: { output: { codeSplitting: false, ...KEEP_CONSTANTS } },
    },
  });
  return { code: output[0].code, notices: noticesIn(output) };
}
