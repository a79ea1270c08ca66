// A status line that says what is being timed. It is shown only on a terminal.

import { standardError } from '../../src/shell/failure.js';

/** An empty text clears the line. */
export function showProgress(text: string): void {
  const stream = standardError();
  if (stream.isTTY) stream.write(`\r\u001b[K${text.slice(0, (stream.columns || 80) - 1)}`);
}
