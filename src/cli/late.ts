// The two things that the command loads late. A plain solve needs neither, and should take at most 1.5 times as long as
// bare Node. Each of these would add about half of bare Node's time.

/** The parser of the options: commander, and Node's child_process with it. */
export const loadParser = (): Promise<typeof import('./shell/program.js')> => import('./shell/program.js');

/** Files, threads, the server, the progress bar and the checker, with Node's zlib, crypto and http. */
export const loadLate = (): Promise<typeof import('./late-modules.js')> => import('./late-modules.js');
