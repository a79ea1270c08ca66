// PNG as a stream. The libraries that write 1-bit images want the whole image in memory, so this frames
// node:zlib's output itself.

import { pipeline } from 'node:stream';
import { crc32, createDeflate } from 'node:zlib';
import { checkPicture, copyOfPalette, type Picture } from '../pictures/picture.js';
import { checkJob, type JobOptions } from './job.js';
import { writeWholeFile } from './whole-file.js';

export interface PngHeader {
  readonly width: number;
  readonly height: number;
  readonly bitDepth: 1 | 8;
  /** Without one, the image is greyscale. */
  readonly palette?: Picture['palette'] | undefined;
  /** How hard zlib tries, from 1 to 9. */
  readonly effort: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const GREYSCALE = 0;
const INDEXED = 3;

function chunk(type: string, data: Uint8Array = new Uint8Array()): Buffer {
  const framed = Buffer.alloc(data.length + 12);
  framed.writeUInt32BE(data.length);
  framed.write(type, 4);
  framed.set(data, 8);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), data.length + 8);
  return framed;
}

/** `scanlines` yields the rows in any pieces, each row after its filter byte. */
export async function* encodePng(
  { width, height, bitDepth, palette, effort }: PngHeader,
  scanlines: Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set([bitDepth, palette ? INDEXED : GREYSCALE], 8);
  yield Buffer.concat([SIGNATURE, chunk('IHDR', header)]);
  if (palette) yield chunk('PLTE', Uint8Array.from(palette.flat()));
  // A failure on either side surfaces in this loop, so the pipeline's own report adds nothing.
  const deflated = pipeline(scanlines, createDeflate({ level: effort, chunkSize: 256 * 1024 }), () => undefined);
  for await (const data of deflated) yield chunk('IDAT', data);
  yield chunk('IEND');
}

/** Writes any picture. One whose palette is the 256 greys in order is stored as greyscale. */
export async function writePng(path: string, picture: Picture, options?: Pick<JobOptions, 'signal'>): Promise<void> {
  checkPicture(picture);
  checkJob(options);
  await writeWholeFile(path, encodePicture(picture), options?.signal);
}

/** It has copied the picture by the time that it returns. */
export function encodePicture({ width, height, pixels, palette }: Picture): AsyncGenerator<Uint8Array> {
  const scanlines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) scanlines.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const isGrey = palette.length === 256 && palette.every((colour, index) => colour.every((part) => part === index));
  const header = {
    width,
    height,
    bitDepth: 8,
    palette: isGrey ? undefined : copyOfPalette(palette),
    effort: 6,
  } as const;
  return encodePng(header, [scanlines]);
}
