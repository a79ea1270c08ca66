// A run of the recursive bugs, saved to a file.
//
// Format version 1 has four parts:
//
//   deepgrid checkpoint 1                       a line of text
//   {"minute":…,"start":{…},"levels":{…}}       a line of JSON; each state has `bugs`, `minDepth` and `maxDepth`
//   the layouts of `start`, then of `levels`    32 bits each, little-endian
//   the SHA-256 of all that comes before        32 bytes
//
// Checkpoints must open in every later release: a new version needs a reader for this one beside its own.

import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { endianness } from 'node:os';
import { checkInteger } from '../base/checks.js';
import { grouped } from '../base/wording.js';
import { checkLevels } from '../bugs/levels.js';
import { DeepgridError, type Levels, LIMITS } from '../index.js';
import { checkPath } from './destination.js';
import { type LockOptions, withLock } from './lock.js';
import { writeWholeFile } from './whole-file.js';

export interface Checkpoint {
  /** The levels at minute 0. */
  start: Levels;
  minute: number;
  levels: Levels;
}

const FORMAT_VERSION = 1;
const TITLE = 'deepgrid checkpoint';
const HEAD = new RegExp(`^${TITLE} (\\d+)\\n(.*\\n)?`);
const MOST_HEAD_BYTES = 1024;
const CHECKSUM_BYTES = 32;
/** The widest start, twice, and the most growth. */
const MOST_BYTES = MOST_HEAD_BYTES + 4 * (2 * LIMITS.levels + LIMITS.minutes) + CHECKSUM_BYTES;

/** A copy, turned from the machine's byte order to little-endian or back. */
function reordered(bytes: Uint8Array): Buffer {
  const copy = Buffer.from(new Uint8Array(bytes).buffer);
  return endianness() === 'BE' ? copy.swap32() : copy;
}

const bytesOf = ({ layouts }: Levels): Buffer =>
  reordered(new Uint8Array(layouts.buffer, layouts.byteOffset, layouts.byteLength));
const checksumOf = (parts: readonly Uint8Array[]): Buffer =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
const refusal = (path: string, cause: string): DeepgridError =>
  new DeepgridError('bad-checkpoint', `${path}: ${cause}`);

function writeCheckpoint(path: string, checkpoint: Checkpoint, draftFolder: string): Promise<void> {
  const fields = JSON.stringify(checkpoint, ['minute', 'start', 'levels', 'bugs', 'minDepth', 'maxDepth']);
  const parts = [
    Buffer.from(`${TITLE} ${FORMAT_VERSION}\n${fields}\n`),
    bytesOf(checkpoint.start),
    bytesOf(checkpoint.levels),
  ];
  return writeWholeFile(path, [...parts, checksumOf(parts)], undefined, draftFolder);
}

/** What a file saved by `evolveParallel` or `deepgrid bugs --checkpoint` holds. */
export async function readCheckpoint(path: string): Promise<Checkpoint> {
  checkPath(path);
  const status = await stat(path);
  const bytes = status.isFile() && status.size <= MOST_BYTES ? await readFile(path) : Buffer.alloc(0);
  const [head, version, fields] = HEAD.exec(bytes.toString('latin1', 0, MOST_HEAD_BYTES)) ?? [];
  if (head === undefined) throw refusal(path, 'this is not a checkpoint');
  if (Number(version) > FORMAT_VERSION)
    throw refusal(path, `this checkpoint is damaged, or needs a newer deepgrid: its format version is ${version}`);
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (!checksumOf([body]).equals(bytes.subarray(body.length)))
    throw refusal(path, 'this checkpoint is damaged: its checksum does not match');
  try {
    return decode(JSON.parse(fields), new Uint32Array(reordered(body.subarray(head.length)).buffer));
  } catch {
    throw refusal(path, 'this checkpoint is damaged: its parts do not fit together');
  }
}

function decode({ minute, start, levels }: Checkpoint, layouts: Uint32Array): Checkpoint {
  const startLength = start.maxDepth - start.minDepth + 1;
  const checkpoint = {
    start: { ...start, layouts: layouts.slice(0, startLength) },
    minute,
    levels: { ...levels, layouts: layouts.slice(startLength) },
  };
  checkInteger('minute', minute, 0, LIMITS.minutes);
  checkLevels(checkpoint.start);
  checkLevels(checkpoint.levels);
  return checkpoint;
}

async function savedFor(path: string, start: Levels): Promise<Checkpoint | undefined> {
  const saved = await readCheckpoint(path).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!saved) return undefined;
  if (saved.start.minDepth === start.minDepth && bytesOf(saved.start).equals(bytesOf(start))) return saved;
  throw refusal(path, 'this checkpoint belongs to another start');
}

/** Saves a checkpoint, unless the file has got as far already. */
export function saveCheckpoint(path: string, checkpoint: Checkpoint, options: LockOptions = {}): Promise<void> {
  return withLock(path, options, async (folder) => {
    const saved = await savedFor(path, checkpoint.start);
    if (!saved || saved.minute < checkpoint.minute) await writeCheckpoint(path, checkpoint, folder);
  });
}

/** The checkpoint that a run goes on from. It is saved at once, so that a file that cannot be saved costs no work. */
export function resumeFrom(path: string, start: Levels, minutes: number, options: LockOptions): Promise<Checkpoint> {
  return withLock(path, options, async (folder) => {
    const saved = await savedFor(path, start);
    if (saved && saved.minute > minutes)
      throw refusal(
        path,
        `this checkpoint is at minute ${grouped(saved.minute)}, past the ${grouped(minutes)} asked for`,
      );
    const checkpoint = saved ?? { start, minute: 0, levels: start };
    if (saved?.minute !== minutes) await writeCheckpoint(path, checkpoint, folder);
    return checkpoint;
  });
}
