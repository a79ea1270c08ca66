// The JavaScript version of assembly/bugs/minute.ts and rule.ts, which explain it. A word is an int32: four lanes of 8 levels.
//
// The rule is written out for each plane: V8 inlines only so much into one function, and a call costs more than it.

export const SLAB = 6;
export const SLAB_LEVELS = 8;

/** Steps `count` slabs of the planes `p` from the plane `first` on, in place. */
export function stepRow(p: Int32Array, first: number, count: number, minutes: number): void {
  const end = first + count * SLAB;
  for (let minute = 0; minute < minutes; minute++) {
    let a = p[first];
    let b = p[first + 1];
    let c = p[first + 2];
    let d = p[first + 3];
    let outer = (p[end - 1] & 0x7f7f7f7f) << 1;
    p[end] = (a >>> 1) & 0x7f7f7f7f;
    p[end + 1] = (b >>> 1) & 0x7f7f7f7f;
    p[end + 2] = (c >>> 1) & 0x7f7f7f7f;
    p[end + 3] = (d >>> 1) & 0x7f7f7f7f;

    for (let s = first; s < end; s += SLAB) {
      const e = p[s + 4];
      const f = p[s + 5];
      p[s + 2] = ((b & d) ^ ((outer ^ f) | (b ^ d ^ f))) & (~c | (b ^ d ^ (outer ^ f)));

      const dBefore = (d << 8) | (d >>> 24);
      const oddOuter = outer ^ ((outer << 8) | (outer >>> 24));
      const oddF = f ^ ((f << 8) | (f >>> 24));
      p[s] = ((b & dBefore) ^ (oddOuter | (b ^ dBefore ^ outer))) & (~a | (b ^ dBefore ^ oddOuter));
      p[s + 4] = ((b & dBefore) ^ (oddF | (b ^ dBefore ^ f))) & (~e | (b ^ dBefore ^ oddF));

      const oddAE = a ^ e;
      const oddAEAfter = (oddAE >>> 8) | (oddAE << 24);
      p[s + 1] = ((outer & c) ^ (oddAE | (outer ^ c ^ a))) & (~b | (outer ^ c ^ oddAE));
      p[s + 3] = ((outer & c) ^ (oddAEAfter | (outer ^ c ^ ((a >>> 8) | (a << 24))))) & (~d | (outer ^ c ^ oddAEAfter));

      const ownC = c;
      a = p[s + 6];
      b = p[s + 7];
      c = p[s + 8];
      d = p[s + 9];
      const odd = e ^ a;
      const any = e | a;
      const oddAfter = (odd >>> 8) | (odd << 24);
      const anyAfter = (any >>> 8) | (any << 24);
      const crowded =
        (any & anyAfter & ~(odd & oddAfter)) | ((any | anyAfter) & (ownC | c) & ~((odd ^ oddAfter) & (ownC ^ c)));
      const oddOfSix = odd ^ oddAfter ^ (ownC ^ c);
      const anyOfSix = any | anyAfter | (ownC | c);
      p[s + 5] = ((b & d) ^ (oddOfSix | (b ^ d ^ anyOfSix))) & (~f | (b ^ d ^ oddOfSix)) & ~crowded;
      outer = f;
    }
  }
}
