/** The part of gifenc that is used. It ships no types, and its main file has exports that `import` cannot see. */
declare module 'gifenc/dist/gifenc.esm.js' {
  interface Encoder {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { palette: readonly (readonly number[])[]; delay: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array;
  }
  export function GIFEncoder(): Encoder;
}
