/** What fills a message's blanks. A number is written as the language does, so pass a line number as text. */
export type Values = Readonly<Record<string, string | number>>;

/** Bad outside data. It holds no words: its catalogue has them, under `problems` and its ID. */
export class InputError extends Error {
  readonly catalogue: string;
  readonly id: string;
  readonly values: Values;

  constructor(catalogue: string, id: string, values: Values) {
    super(`${catalogue}: ${id}`);
    this.catalogue = catalogue;
    this.id = id;
    this.values = values;
  }
}

/** Makes the errors that one catalogue words. */
export const problemsIn =
  <Id extends string>(catalogue: string) =>
  (id: Id, values: Values = {}): InputError =>
    new InputError(catalogue, id, values);

const MAX_QUOTED_LENGTH = 12;

/** A piece of a user's file, made short and printable for a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
