// The twin of assembly/bugs/minute.ts, which explains the order of the cells, and of rule.ts.
//
// The rule is written out for each cell: V8 inlines only so much into one function, and a call costs more than it.

export const SLAB = 25;

/** Steps slabs `first` to `last` of the planes `p`; `s` is where a slab starts. */
export function stepSlabs(p: Int32Array, next: Int32Array, first: number, last: number): void {
  for (let s = first * SLAB; s <= last * SLAB; s += SLAB) {
    const c0 = p[s];
    const above = p[s - SLAB + 7];
    const c1 = p[s + 1];
    const left = p[s - SLAB + 11];
    const c5 = p[s + 5];
    next[s] = ((above & c1) ^ ((left ^ c5) | (above ^ c1 ^ left))) & (~c0 | (above ^ c1 ^ (left ^ c5)));
    const c2 = p[s + 2];
    const c6 = p[s + 6];
    next[s + 1] = ((above & c2) ^ ((c0 ^ c6) | (above ^ c2 ^ c0))) & (~c1 | (above ^ c2 ^ (c0 ^ c6)));
    const c10 = p[s + 10];
    next[s + 5] = ((c0 & c6) ^ ((left ^ c10) | (c0 ^ c6 ^ left))) & (~c5 | (c0 ^ c6 ^ (left ^ c10)));
    const c3 = p[s + 3];
    const c7 = p[s + 7];
    next[s + 2] = ((above & c3) ^ ((c1 ^ c7) | (above ^ c3 ^ c1))) & (~c2 | (above ^ c3 ^ (c1 ^ c7)));
    const c11 = p[s + 11];
    next[s + 6] = ((c1 & c7) ^ ((c5 ^ c11) | (c1 ^ c7 ^ c5))) & (~c6 | (c1 ^ c7 ^ (c5 ^ c11)));
    const c15 = p[s + 15];
    next[s + 10] = ((c5 & c11) ^ ((left ^ c15) | (c5 ^ c11 ^ left))) & (~c10 | (c5 ^ c11 ^ (left ^ c15)));
    const c4 = p[s + 4];
    const c8 = p[s + 8];
    next[s + 3] = ((above & c4) ^ ((c2 ^ c8) | (above ^ c4 ^ c2))) & (~c3 | (above ^ c4 ^ (c2 ^ c8)));
    const c16 = p[s + 16];
    const c20 = p[s + 20];
    next[s + 15] = ((c10 & c16) ^ ((left ^ c20) | (c10 ^ c16 ^ left))) & (~c15 | (c10 ^ c16 ^ (left ^ c20)));
    const right = p[s - SLAB + 13];
    const c9 = p[s + 9];
    next[s + 4] = ((above & right) ^ ((c3 ^ c9) | (above ^ right ^ c3))) & (~c4 | (above ^ right ^ (c3 ^ c9)));
    const c13 = p[s + 13];
    next[s + 8] = ((c3 & c9) ^ ((c7 ^ c13) | (c3 ^ c9 ^ c7))) & (~c8 | (c3 ^ c9 ^ (c7 ^ c13)));
    const c17 = p[s + 17];
    const c21 = p[s + 21];
    next[s + 16] = ((c11 & c17) ^ ((c15 ^ c21) | (c11 ^ c17 ^ c15))) & (~c16 | (c11 ^ c17 ^ (c15 ^ c21)));
    const below = p[s - SLAB + 17];
    next[s + 20] = ((c15 & c21) ^ ((left ^ below) | (c15 ^ c21 ^ left))) & (~c20 | (c15 ^ c21 ^ (left ^ below)));
    const c14 = p[s + 14];
    next[s + 9] = ((c4 & right) ^ ((c8 ^ c14) | (c4 ^ right ^ c8))) & (~c9 | (c4 ^ right ^ (c8 ^ c14)));
    const c22 = p[s + 22];
    next[s + 21] = ((c16 & c22) ^ ((c20 ^ below) | (c16 ^ c22 ^ c20))) & (~c21 | (c16 ^ c22 ^ (c20 ^ below)));
    const c19 = p[s + 19];
    next[s + 14] = ((c9 & right) ^ ((c13 ^ c19) | (c9 ^ right ^ c13))) & (~c14 | (c9 ^ right ^ (c13 ^ c19)));
    const c18 = p[s + 18];
    const c23 = p[s + 23];
    next[s + 18] = ((c13 & c19) ^ ((c17 ^ c23) | (c13 ^ c19 ^ c17))) & (~c18 | (c13 ^ c19 ^ (c17 ^ c23)));
    next[s + 22] = ((c17 & c23) ^ ((c21 ^ below) | (c17 ^ c23 ^ c21))) & (~c22 | (c17 ^ c23 ^ (c21 ^ below)));
    const c24 = p[s + 24];
    next[s + 19] = ((c14 & right) ^ ((c18 ^ c24) | (c14 ^ right ^ c18))) & (~c19 | (c14 ^ right ^ (c18 ^ c24)));
    next[s + 23] = ((c18 & c24) ^ ((c22 ^ below) | (c18 ^ c24 ^ c22))) & (~c23 | (c18 ^ c24 ^ (c22 ^ below)));
    next[s + 24] = ((c19 & right) ^ ((c23 ^ below) | (c19 ^ right ^ c23))) & (~c24 | (c19 ^ right ^ (c23 ^ below)));

    const inner = s + SLAB;
    const topLeft = p[inner];
    const topRight = p[inner + 4];
    const bottomLeft = p[inner + 20];
    const bottomRight = p[inner + 24];
    next[s + 7] = ofEight(c7, c2, c8, c6, topLeft, p[inner + 1], p[inner + 2], p[inner + 3], topRight);
    next[s + 11] = ofEight(c11, c10, c16, c6, topLeft, p[inner + 5], p[inner + 10], p[inner + 15], bottomLeft);
    next[s + 13] = ofEight(c13, c8, c14, c18, topRight, p[inner + 9], p[inner + 14], p[inner + 19], bottomRight);
    next[s + 17] = ofEight(c17, c16, c22, c18, bottomLeft, p[inner + 21], p[inner + 22], p[inner + 23], bottomRight);
  }
}

function ofEight(
  self: number,
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
  h: number,
): number {
  const oddOfFour = c ^ d ^ (e ^ f);
  const anyOfFour = c | d | (e | f);
  const crowded = ((c | d) & (e | f) & ~((c ^ d) & (e ^ f))) | (anyOfFour & (g | h) & ~(oddOfFour & (g ^ h)));
  const odd = oddOfFour ^ (g ^ h);
  return ((a & b) ^ (odd | (a ^ b ^ (anyOfFour | (g | h))))) & (~self | (a ^ b ^ odd)) & ~crowded;
}
