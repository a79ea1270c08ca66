// Bit-sliced counters: a separate count of bugs for every bit of a word, all added at once.
//
// A counter in COUNTERS is eight words, and word `i` holds bit `i` of each count. So the transposition that turns
// slabs into layouts turns a counter into a u32 for each level, with a byte for each quarter of the grid. Those go
// through QUARTER_COUNTS, and their sums are added to a u32 for each level in OUTPUT.

import { Bits, Word } from 'word';
import { COUNTERS, MATRIX_BYTES, OUTPUT, QUARTER_COUNTS } from '../memory';
import { A, B, C, D, E, F, LAYERS, Layer, WORD_BYTES, Words } from './slab';
import { unsliceMatrices } from './slicing';

/** A quarter has six cells, and its count must fit a byte. */
export const SLABS_PER_FLUSH: i32 = 255 / 6;

class Counter {
  /** A full adder on one bit of every count. It returns the carry. */
  @inline static addTwo(counter: usize, bit: i32, a: Word, b: Word): Word {
    const total = Words.get(counter, bit);
    Words.set(counter, bit, Bits.xor(total, Bits.xor(a, b)));
    return Adder.carry(total, a, b);
  }

  @inline static addOne(counter: usize, bit: i32, a: Word): Word {
    const total = Words.get(counter, bit);
    Words.set(counter, bit, Bits.xor(total, a));
    return Bits.and(total, a);
  }
}

/** A full adder on every bit. */
export class Adder {
  @inline static sum(a: Word, b: Word, c: Word): Word {
    return Bits.xor(a, Bits.xor(b, c));
  }

  @inline static carry(a: Word, b: Word, c: Word): Word {
    return Bits.or(Bits.and(b, c), Bits.and(a, Bits.xor(b, c)));
  }
}

export function clearCounters(count: usize): void {
  memory.fill(COUNTERS, 0, count * LAYERS * MATRIX_BYTES);
}

/** Adds the six planes of a layer to a counter. */
function addLayer(layer: usize, counter: usize): void {
  const a = Layer.get(layer, A);
  const b = Layer.get(layer, B);
  const c = Layer.get(layer, C);
  const d = Layer.get(layer, D);
  const e = Layer.get(layer, E);
  const f = Layer.get(layer, F);
  const twos = Counter.addTwo(counter, 0, Adder.sum(a, b, c), Adder.sum(d, e, f));
  const ownTwos = Adder.sum(twos, Adder.carry(a, b, c), Adder.carry(d, e, f));
  const ownFours = Adder.carry(twos, Adder.carry(a, b, c), Adder.carry(d, e, f));
  const eights = Counter.addTwo(counter, 2, Counter.addOne(counter, 1, ownTwos), ownFours);
  const carry = Counter.addOne(counter, 4, Counter.addOne(counter, 3, eights));
  Counter.addOne(counter, 7, Counter.addOne(counter, 6, Counter.addOne(counter, 5, carry)));
}

/** Adds the bugs of `count` slabs to the counters, of which there is one for each layer. */
export function addBugs(slabs: usize, count: usize): void {
  for (let j: usize = 0; j < count * LAYERS; j++) {
    inline.always(addLayer(Layer.at(slabs, count, j), COUNTERS + j * MATRIX_BYTES));
  }
}

/** Adds the counts to OUTPUT, in the order of the layouts that were sliced, and starts the counters again. */
export function flushCounters(count: usize): void {
  unsliceMatrices(COUNTERS, count * LAYERS, QUARTER_COUNTS);
  for (let at: usize = 0; at < count * LAYERS * MATRIX_BYTES; at += WORD_BYTES) {
    store<Word>(at, Bits.addBytes(load<Word>(at, OUTPUT), load<Word>(at, QUARTER_COUNTS)), OUTPUT);
    store<Word>(at, Bits.everyByte(0), COUNTERS);
  }
}
