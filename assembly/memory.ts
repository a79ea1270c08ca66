// The map of linear memory. It is 2 MiB and never grows: data of any size streams through two windows.
//
//   0        64 KiB     576 KiB    1088 KiB                 2 MiB
//   | unused | INPUT    | OUTPUT   | SCRATCH                |
//
// The host fills INPUT, calls a kernel and copies the result out. SCRATCH belongs to the job in hand.

export const WINDOW_BYTES: usize = 512 * 1024;

export const INPUT: usize = 64 * 1024;
export const OUTPUT: usize = INPUT + WINDOW_BYTES;
export const SCRATCH: usize = OUTPUT + WINDOW_BYTES;

/** The one table that outlives a job, at the top of SCRATCH: see bugs/first-repeat.ts. */
export const SEEN: usize = 2 * 1024 * 1024 - 32 * 1024;
