import { PIECES } from "../../../platform/art/pieces.ts";
import { common } from "../../../platform/text/en.ts";

export const colourId = (colour: number): keyof typeof common.colours => PIECES[colour - 1].colour;

export const colourName = (colour: number): string => common.colours[colourId(colour)]();
