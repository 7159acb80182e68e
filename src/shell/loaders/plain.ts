// Runs first in a page that is not packed, where the rest of the script lies as text until it is imported.
import { offerRest } from "./parts.ts";

offerRest(() => (document.querySelector("script[data-rest]") as HTMLScriptElement).text);
