import { problem } from "./problems.ts";

export const MAX_VARINT = 0xfff_ffff;

/** Appends a whole number, seven bits to a byte, low bits first. */
export function writeVarint(bytes: number[], value: number): void {
  let rest = value;
  for (; rest >= 0x80; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
}

/** Appends a list's length, and then its numbers. */
export function writeList(bytes: number[], values: readonly number[]): void {
  writeVarint(bytes, values.length);
  for (const value of values) writeVarint(bytes, value);
}

/** Appends a block's length, and then its bytes. */
export function writeBlock(bytes: number[], block: Uint8Array): void {
  writeVarint(bytes, block.length);
  for (const byte of block) bytes.push(byte);
}

export const writeText = (bytes: number[], text: string): void => writeBlock(bytes, new TextEncoder().encode(text));

export interface ByteReader {
  byte(): number;
  varint(): number;
  take(count: number): Uint8Array;
  left(): number;
}

export function readBytes(bytes: Uint8Array): ByteReader {
  let offset = 0;
  function skip(count: number): number {
    if (count > bytes.length - offset) throw problem("endsEarly");
    offset += count;
    return offset - count;
  }
  return {
    byte: () => bytes[skip(1)],
    varint() {
      let value = 0;
      for (let shift = 0; shift < 28; shift += 7) {
        const byte = bytes[skip(1)];
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) return value;
      }
      throw problem("numberTooLarge");
    },
    take: (count) => bytes.subarray(skip(count), offset),
    left: () => bytes.length - offset,
  };
}

export function readList(reader: ByteReader, mostMoves = MAX_VARINT): number[] {
  const length = reader.varint();
  if (length > mostMoves) throw problem("tooManyMoves", { moves: mostMoves });
  const list: number[] = [];
  while (list.length < length) list.push(reader.varint());
  return list;
}

export const readBlock = (reader: ByteReader): Uint8Array => reader.take(reader.varint());

export const readText = (reader: ByteReader): string => new TextDecoder().decode(readBlock(reader));

export function toBase64Url(bytes: Uint8Array): string {
  const binary = new TextDecoder("utf-16le").decode(new Uint16Array(bytes));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
