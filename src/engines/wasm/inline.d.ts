/** A module built by `asc`, inlined by tools/inline-wasm.ts. */
declare module 'wasm:*' {
  export default function bytes(): Uint8Array<ArrayBuffer>;
}
