const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a player or a file must never reach the terminal as a control code. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** One line of JSON, with even the control codes that JSON allows escaped. */
export function jsonLine(value: unknown): string {
  const escaped = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, escaped)}\n`;
}

export function printJson(records: readonly unknown[]): void {
  process.stdout.write(records.map(jsonLine).join(''));
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
