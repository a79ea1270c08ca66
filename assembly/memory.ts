// The whole map of linear memory. It is 3 MiB and never grows: data of any size streams through two buffers.
//
// Each region begins where the one before it ends, so no two overlap. A page that is never touched costs nothing.
// The host reads the capacities through index.ts, and the checked build asserts that it keeps to them.

import { LAYERS, SLAB_BYTES, WORD_BYTES } from './bugs/slab';

const KIB: usize = 1024;

/** Constants, and the messages of the checked build. */
const STATIC_BYTES: usize = 64 * KIB;

// The host fills INPUT, calls a kernel, and copies the result from OUTPUT.
export const BUFFER_BYTES: usize = 512 * KIB;
export const INPUT: usize = STATIC_BYTES;
export const OUTPUT: usize = INPUT + BUFFER_BYTES;

// Recursive bugs (bugs/tile.ts and bugs/starts.ts). A step writes to one slab more.
export const SLAB_CAPACITY: usize = 1023;
const LAYER_CAPACITY: usize = SLAB_CAPACITY * LAYERS;
export const SLABS: usize = OUTPUT + BUFFER_BYTES;
export const MATRIX_BYTES: usize = 8 * WORD_BYTES;
export const MATRICES: usize = SLABS + (SLAB_CAPACITY + 1) * SLAB_BYTES;
export const COUNTERS: usize = MATRICES + LAYER_CAPACITY * MATRIX_BYTES;
export const QUARTER_COUNTS: usize = COUNTERS + LAYER_CAPACITY * MATRIX_BYTES;
export const MARKS: usize = QUARTER_COUNTS + LAYER_CAPACITY * MATRIX_BYTES;

// One first repeat (bugs/first-repeat.ts).
export const SEEN_BITS: u32 = 12;
export const SEEN: usize = MARKS + LAYER_CAPACITY * WORD_BYTES;
export const SEEN_MINUTES: usize = SEEN + (usize(4) << SEEN_BITS);

// The cycles that a batch of first repeats has learnt (bugs/cycles.ts).
export const TRACK_BYTES: usize = 16 * KIB;
export const SLOT_BITS: u32 = 15;
export const TRACKS: usize = SEEN_MINUTES + (usize(2) << SEEN_BITS);
export const PERIODS: usize = TRACKS + TRACK_BYTES;
export const SLOTS: usize = PERIODS + TRACK_BYTES;

/**
 * The layouts in one batch of first repeats (bugs/batch.ts): 1,024 and one more cache line. Rows of exactly 4 KiB
 * would put the same place of every row into the same cache set, and the search reads down such columns.
 */
export const BATCH_LAYOUTS: i32 = 1040;
export const BATCH_ROW: usize = usize(BATCH_LAYOUTS) * 4;
export const PASS_MINUTES: u32 = 16;
export const SINGLE_RESULT: usize = SLOTS + (usize(2) << SLOT_BITS);
export const INDEXES: usize = SINGLE_RESULT + 64;
export const ARRIVED: usize = INDEXES + BATCH_ROW;
export const PLACES: usize = ARRIVED + BATCH_ROW;
export const STAYING: usize = PLACES + BATCH_ROW;
export const HISTORY: usize = STAYING + BATCH_ROW;

// One iteration of the fractal (fractal/band.ts).
export const RULES: usize = HISTORY + BATCH_ROW * usize(PASS_MINUTES + 1);
export const TABLE: usize = RULES + 512 * 4;

// Counting the fractal (fractal/classes.ts and fractal/count.ts).
export const CLASS_OF_TWO: usize = TABLE + 512 * 16;
export const CLASS_OF_THREE: usize = CLASS_OF_TWO + 16;
export const RIGHT_SIDES: usize = CLASS_OF_THREE + 512;
export const KINDS: usize = RIGHT_SIDES + 112 * 4;
export const LIT: usize = KINDS + 8 * 16;

// Drawing the fractal (fractal/patches.ts).
export const PATCH_CAPACITY: usize = 128 * KIB;
export const DRAWN: usize = LIT + 2 * 8 * 16;
export const PATCHES: usize = DRAWN + BUFFER_BYTES;

const END: usize = PATCHES + PATCH_CAPACITY;

assert(__heap_base <= STATIC_BYTES, 'the static data runs into INPUT');
assert(END <= usize(memory.size()) * 64 * KIB, 'the map is larger than the memory in asconfig.json');
