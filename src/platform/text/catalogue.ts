import type { InputError, Values } from "../../core/input-error.ts";
import { type Language, language, type Message, numberText, pluralForm } from "./language.ts";

/** A message without blanks. Keep it uncalled until it is shown, so that it follows the language. */
export type Words = () => string;

/** Messages in groups. A group with an `other` is one plural message. */
export interface Messages {
  readonly [name: string]: Message | Messages;
}

type BlanksIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | BlanksIn<Rest> : never;

type Filling<Text> = Readonly<Record<BlanksIn<Text>, string | number>>;

/** Each message as a function, which the type checker makes sure is given a value for each blank. */
type Catalogue<Source> = {
  readonly [Name in keyof Source]: Source[Name] extends string
    ? [BlanksIn<Source[Name]>] extends [never]
      ? Words
      : (values: Filling<Source[Name]>) => string
    : Source[Name] extends { other: infer Text }
      ? (values: Filling<Text> & { count: number }) => string
      : Catalogue<Source[Name]>;
};

/** Every message of the catalogues that have been imported, by key. */
export const englishMessages = new Map<string, Message>();

const isMessage = (entry: Message | Messages): entry is Message => typeof entry === "string" || "other" in entry;

function say(key: string, english: Message, values: Values = {}): string {
  const message = language.value.translate(key, english);
  const text = typeof message === "string" ? message : (message[pluralForm(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? numberText(value) : value;
  });
}

function compile(key: string, entry: Message | Messages): unknown {
  if (!isMessage(entry)) {
    return Object.fromEntries(Object.entries(entry).map(([name, inner]) => [name, compile(`${key}.${name}`, inner)]));
  }
  englishMessages.set(key, entry);
  return (values?: Values) => say(key, entry, values);
}

/** All that one part of the arcade says, written in English. Messages are whole sentences, never joined from parts. */
export const catalogue = <const Source extends Messages>(name: string, english: Source): Catalogue<Source> =>
  compile(name, english) as Catalogue<Source>;

/** One line that names the cause. The error's catalogue must have been imported. */
export function explain({ catalogue: name, id, values, message }: InputError): string {
  const key = `${name}.problems.${id}`;
  const english = englishMessages.get(key);
  return english ? say(key, english, values) : message;
}

/** Words the catalogues from messages that are nested like them. */
export const translatorOf =
  (messages: Messages): Language["translate"] =>
  (key, english) =>
    (key.split(".").reduce((group, name) => group?.[name] as Messages, messages) as Message | undefined) ?? english;
