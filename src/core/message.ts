// Text for users is data below the front ends: a code and its parameters. `src/i18n` translates it.

/** The English catalogue. `src/i18n` adds its members by declaration merging, which types every code and parameter. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface MessageCatalogue {}

type Singular<Key> = Key extends `${infer Stem}_${'zero' | 'one' | 'other'}` ? Stem : Key;

/** The union of `[code, template]` over the leaves of `Tree`. */
type Entries<Tree, Prefix extends string = ''> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? [`${Prefix}${Singular<Key>}`, Tree[Key]]
    : Entries<Tree[Key], `${Prefix}${Key}.`>;
}[keyof Tree & string];

type Templates = { [Entry in Entries<MessageCatalogue> as Entry[0]]: Entry[1] };

type Placeholders<Template> = Template extends `${string}{{${infer Placeholder}}}${infer Rest}`
  ? (Placeholder extends `${infer Name},${string}` ? Name : Placeholder) | Placeholders<Rest>
  : never;

/** A dotted path in the catalogue, such as `files.damaged`. */
export type MessageCode = keyof Templates;

/** A list is formatted item by item and joined with commas. */
export type MessageParam = number | DisplayText | readonly (number | DisplayText)[] | undefined;
export type MessageParams = Record<string, MessageParam>;

/** The parameters that the template of `Code` requires. */
export type MessageArguments<Code extends MessageCode> = [Placeholders<Templates[Code]>] extends [never]
  ? [params?: MessageParams]
  : [params: Record<Placeholders<Templates[Code]>, MessageParam> & MessageParams];

/** An untranslated error, warning or label. It is plain data, so it can be stored and sent between threads. */
export interface Message {
  code: MessageCode;
  params?: MessageParams;
}

/** A string is shown verbatim: it is the user's own text, or a sentence that format version 1 stored. */
export type DisplayText = string | Message;

export function createMessage<Code extends MessageCode>(code: Code, ...[params]: MessageArguments<Code>): Message {
  return params ? { code, params } : { code };
}

/** Returns whether `text` is a message with the given `code`. */
export function hasCode(text: DisplayText | undefined, code: MessageCode): boolean {
  return typeof text === 'object' && text.code === code;
}
