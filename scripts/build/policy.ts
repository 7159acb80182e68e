import { createHash } from "node:crypto";

/** Sources allowed on top of the one-file policy, by directive. */
export type Allowances = Readonly<Record<string, string>>;

export const hashSource = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function hashesOf(html: string, tag: "script" | "style"): string {
  // Both kinds are matched in one pass, so that a tag inside a script's text is not taken for a real one.
  const blocks = [...html.matchAll(/<(script|style)([^>]*)>(.*?)<\/\1>/gs)];
  // Of the scripts that lie as text, only the rest of the arcade is ever run.
  const live = blocks.filter(([, name, attributes]) => name === tag && !/text\/plain"(?! data-rest)/.test(attributes));
  return live.map(([, , , text]) => hashSource(text)).join(" ") || "'none'";
}

/** The content security policy that lets a page run its own inline script and style, and reach nothing. */
export function policyFor(html: string, allowances: Allowances = {}): string {
  const directives: Record<string, string> = {
    "default-src": "'none'",
    "script-src": hashesOf(html, "script"),
    "style-src": hashesOf(html, "style"),
    "font-src": "data:",
    "img-src": "data:",
    "worker-src": "blob:",
    "base-uri": "'none'",
    "form-action": "'none'",
  };
  for (const [name, sources] of Object.entries(allowances)) {
    directives[name] = name in directives ? `${directives[name]} ${sources}` : sources;
  }
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources}`)
    .join("; ");
}

/** A policy in a `<meta>` governs only what follows it, so it goes straight after the character set. */
export const withPolicy = (html: string, policy: string): string =>
  html.replace(/<meta charset[^>]*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}">`);
