// How numbers and values read in messages.

/** `1234567` as `1,234,567`. `toLocaleString` would cost the command 10 ms to load its locale data. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Every digit of a number up to 40 of them; past that, its leading digits and its length. */
export function abbreviate(value: bigint): string {
  const digits = String(value);
  return digits.length <= 40 ? digits : `${digits.slice(0, 20)}… (${grouped(digits.length)} digits)`;
}

/** Names any value in a few words, without calling its methods. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return abbreviate(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const name = `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind === 'Object' ? 'object' : kind}`;
  return 'length' in value && typeof value.length === 'number' ? `${name} of length ${value.length}` : name;
}

/** Someone else's text, with anything that a terminal would obey spelt out, as in `\u001b`. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it is there to find
  const controls = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
