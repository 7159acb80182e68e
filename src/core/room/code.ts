/** Crockford's base 32, which leaves out the letters that pass for digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** 40 bits. */
export const CODE_LENGTH = 8;
/** 130 bits. */
export const TOKEN_LENGTH = 26;

/** One character for each byte. */
export const spell = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");

export const isSpelt = (text: string, length: number): boolean =>
  text.length === length && [...text].every((character) => ALPHABET.includes(character));

/** The code in what somebody typed or pasted, which may be a whole link. */
export function readCode(typed: string): string | undefined {
  const [last] = typed.normalize("NFKC").toUpperCase().split("ROOM/").slice(-1);
  const code = last
    .replace(/[\p{P}\p{Cf}\s]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return isSpelt(code, CODE_LENGTH) ? code : undefined;
}

/** In two halves, to be read out. */
export const showCode = (code: string): string => `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
