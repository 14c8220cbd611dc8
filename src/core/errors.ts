import type { DisplayText, Message, MessageArguments, MessageCode, MessageParams } from './message';

let formatErrorMessage = ({ code, params }: Message): string => (params ? `${code} ${JSON.stringify(params)}` : code);

/** Sets the function that gives `CodedError.message`. Only a front end calls it; elsewhere the message is the code. */
export function setErrorFormatter(format: (message: Message) => string): void {
  formatErrorMessage = format;
}

/** An error that is identified by a `code` and `params`. Below the front ends, pass on `detail`, never `message`. */
export class CodedError<Code extends MessageCode = MessageCode> extends Error {
  override name = 'CodedError';
  readonly code: MessageCode;
  readonly params?: MessageParams;

  constructor(code: Code, ...[params]: MessageArguments<Code>) {
    super(formatErrorMessage({ code, params }));
    this.code = code;
    this.params = params;
  }

  get detail(): Message {
    return this.params ? { code: this.code, params: this.params } : { code: this.code };
  }
}

/** An error in the user's input. Its message names the cause and the remedy, and is shown without a stack trace. */
export class InputError<Code extends MessageCode = MessageCode> extends CodedError<Code> {
  override name = 'InputError';
}

/** An `InputError` that stops the work on all files. After any other, only the file that caused it is skipped. */
export class FatalInputError<Code extends MessageCode = MessageCode> extends InputError<Code> {}

/** Returns an `InputError` for a message that was built earlier. */
export function toInputError(text: DisplayText): InputError {
  const { code, params } = typeof text === 'string' ? { code: 'common.verbatim', params: { text } } : text;
  return new InputError(code as 'common.verbatim', params as { text: string });
}

export function isInputError(error: unknown): error is InputError {
  return error instanceof InputError;
}

/** The reason of work that the user cancelled. Unlike an `AbortError` of IndexedDB, it is not a failure. */
export class CancellationError extends Error {
  override name = 'AbortError';
}

/** Returns the `detail` of a `CodedError`, and the message of any other error. */
export function getErrorText(error: unknown): DisplayText {
  if (error instanceof CodedError) return error.detail;
  return error instanceof Error ? error.message : String(error);
}
