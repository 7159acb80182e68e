// All that `popcade.html` runs as it stands. The policy lists the hashes of the style and script that this unpacks.
import { unpackScript } from "../platform/packing/unpack-script.ts";

const { text, dataset } = document.querySelector("script[data-bytes]") as HTMLScriptElement;
const unpacked = unpackScript(text, Number(dataset.bytes));
const styleLength = Number(dataset.styleLength);

document.head.append(
  Object.assign(document.createElement("style"), { textContent: unpacked.slice(0, styleLength) }),
  Object.assign(document.createElement("script"), { type: "module", text: unpacked.slice(styleLength) }),
);
