// Files read back by decoders that share nothing with the encoders. Each gives `{ width, height, rgba }`.

import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';

export function decodePng(file) {
  const { width, height, data, depth, colorType } = PNG.sync.read(typeof file === 'string' ? readFileSync(file) : file);
  return { width, height, rgba: new Uint8Array(data), depth, isGreyscale: colorType === 0 };
}

export function decodeGif(path) {
  const reader = new GifReader(readFileSync(path));
  const { width, height } = reader;
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    const rgba = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(index, rgba);
    return { width, height, rgba, delay: 10 * reader.frameInfo(index).delay };
  });
}

export const redsOf = ({ rgba }) => new Uint8Array(rgba.length / 4).map((_, index) => rgba[4 * index]);

/** A black and white file as an `Image`. */
export function imageOf(decoded) {
  const { width, height } = decoded;
  return { width, height, pixels: redsOf(decoded).map((red) => red / 255) };
}

/** As 0xrrggbb. */
export function colourAt({ width, rgba }, x, y) {
  const at = 4 * (y * width + x);
  return (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
}

const EMPTY = 0x262e3f;
const LIT = [0x5eeab4, 0xffb854];

/** The cells of a drawn picture, found by looking for its squares, as rows of `#` and `.`. Lettering is too thin. */
export function drawnRows(picture) {
  const { width, height } = picture;
  const rows = new Map();
  for (let y = 1; y < height - 7; y++) {
    for (let x = 1; x < width - 7; x++) {
      const colour = colourAt(picture, x, y);
      if (colour !== EMPTY && !LIT.includes(colour)) continue;
      const has = (across, down) => colourAt(picture, x + across, y + down) === colour;
      if (has(-1, 0) || has(0, -1) || !has(3, 3) || !has(6, 6)) continue;
      rows.set(y, (rows.get(y) ?? '') + (colour === EMPTY ? '.' : '#'));
    }
  }
  return [...rows.values()];
}
