/** The text of a file that was picked or dropped, or why it has none. With `fatal`, it must be UTF-8. */
export async function readFileText(
  file: File,
  limit: number,
  fatal: boolean,
): Promise<{ text: string } | { cause: string }> {
  if (file.size > limit) return { cause: `it is over ${limit / 2 ** 20} MiB` };
  if (file.type.startsWith('image/')) return { cause: 'it is a picture, and not UTF-8 text' };
  try {
    return { text: new TextDecoder('utf-8', { fatal }).decode(await file.arrayBuffer()) };
  } catch (error) {
    return { cause: error instanceof TypeError ? 'it is not UTF-8 text' : 'it cannot be read' };
  }
}
