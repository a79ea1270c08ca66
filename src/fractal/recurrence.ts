// Far terms of sequences that a small integer matrix generates, in a logarithmic number of BigInt steps.
//
// Such a sequence obeys the matrix's characteristic polynomial P, so term n is a combination of the first few, with
// the coefficients of x^n mod P. Squaring that polynomial takes 21 big products where squaring a 6×6 matrix takes 216.

type Matrix = readonly (readonly number[])[];

/** `r`, such that x^d = r[0] + r[1]·x + … modulo the characteristic polynomial (Faddeev-LeVerrier). */
function reductionOf(matrix: Matrix): bigint[] {
  const reduction: bigint[] = [];
  let product = matrix;
  for (let step = 1; step <= matrix.length; step++) {
    const coefficient = product.reduce((trace, row, i) => trace + row[i], 0) / step;
    reduction.unshift(BigInt(coefficient));
    const shifted = product.map((row, i) => row.map((value, j) => (i === j ? value - coefficient : value)));
    product = matrix.map((row) => row.map((_, j) => row.reduce((sum, value, k) => sum + value * shifted[k][j], 0)));
  }
  return reduction;
}

function powerOfX(exponent: number, reduction: readonly bigint[]): bigint[] {
  const degree = reduction.length;
  let power = reduction.map((_, i): bigint => (i === 0 ? 1n : 0n));
  for (const bit of exponent.toString(2)) {
    const shift = Number(bit);
    const square = new Array<bigint>(2 * degree).fill(0n);
    for (let i = 0; i < degree; i++) {
      square[2 * i + shift] += power[i] * power[i];
      for (let j = 0; j < i; j++) square[i + j + shift] += (power[i] * power[j]) << 1n;
    }
    for (let top = 2 * degree - 1; top >= degree; top--) {
      for (let i = 0; i < degree; i++) square[top - degree + i] += square[top] * reduction[i];
    }
    power = square.slice(0, degree);
  }
  return power;
}

/** Term `n` of each sequence, given its first `2 * matrix.length` terms. */
export function farTerms(matrix: Matrix, sequences: readonly (readonly bigint[])[], n: number): bigint[] {
  // The last squaring, the dearest, is folded into the sum: 6 big products in place of 21.
  const half = powerOfX(Math.floor(n / 2), reductionOf(matrix));
  const combine = (termAt: (i: number) => bigint): bigint =>
    half.reduce((sum, factor, i) => sum + factor * termAt(i), 0n);
  return sequences.map((terms) => combine((i) => combine((j) => terms[i + j + (n % 2)])));
}
