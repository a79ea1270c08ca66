// Drawing rectangles and labels, in the colours that all the pictures share.

import { spell } from './font.js';
import { type Colour, checkPictureArea, copyOfPalette, type Picture } from './picture.js';

/** Indices into the palette of a drawn picture. */
export const INK = { paper: 0, empty: 1, lit: 2, accent: 3, label: 4, text: 5 } as const;

export const PALETTE: readonly Colour[] = [
  [15, 19, 28],
  [38, 46, 63],
  [94, 234, 180],
  [255, 184, 84],
  [139, 151, 173],
  [232, 237, 245],
];

export const MARGIN = 20;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function blankPicture(width: number, height: number, palette = PALETTE): Picture {
  checkPictureArea(width, height);
  return { width, height, pixels: new Uint8Array(width * height), palette: copyOfPalette(palette) };
}

export function fillBox(
  picture: Picture,
  { x, y, width, height = width }: Point & { width: number; height?: number },
  ink: number,
): void {
  for (let row = y; row < y + height; row++) {
    for (let at = row * picture.width + x, end = at + width; at < end; at++) picture.pixels[at] = ink;
  }
}

export interface PlacedText extends Point {
  /** Pixels to a dot of the font. */
  readonly scale?: number;
  readonly ink?: number;
  /** The share of the text that lies left of `x`: 0, 0.5 or 1. */
  readonly anchor?: number;
}

export function drawText(
  picture: Picture,
  text: string,
  { x, y, scale = 2, ink = INK.label, anchor = 0 }: PlacedText,
): void {
  const rows = spell(text);
  const left = x - Math.round(anchor * rows[0].length * scale);
  rows.forEach((dots, row) => {
    for (let column = 0; column < dots.length; column++) {
      if (dots[column] === '#') fillBox(picture, { x: left + column * scale, y: y + row * scale, width: scale }, ink);
    }
  });
}

/** The height that `drawCaption` needs above the content. */
export const CAPTION_HEIGHT = 2 * MARGIN + 15;

/** A title at the top left and a figure at the top right. */
export function drawCaption(picture: Picture, title: string, figure: string): void {
  drawText(picture, title, { x: MARGIN, y: MARGIN, scale: 3, ink: INK.text });
  drawText(picture, figure, { x: picture.width - MARGIN, y: MARGIN + 5, anchor: 1 });
}
