import type { Levels } from '../../index.js';
import { encodeGif } from '../../node/gif.js';
import { encodePicture } from '../../node/png.js';
import { checkPictureLevels } from '../../pictures/bugs.js';
import {
  flatFrames,
  levelFrames,
  levelsPicture,
  type Picture,
  spacetime,
  spacetimePicture,
} from '../../pictures/index.js';
import { saveFile } from '../../shell/files.js';
import { withProgress } from '../../shell/long-job.js';
import { chooseEngine, MINUTES_WORTH_WIDENING } from '../engine.js';
import { minutesOf } from './bugs.js';
import type { BugsJob } from './jobs.js';

export async function saveBugsPictures(job: BugsJob, levelsOf: (job: BugsJob) => Promise<Levels>): Promise<void> {
  const { layout, engine, png, gif } = job;
  // Both are planned before either is written, so that a refusal leaves no file.
  const frames =
    gif === undefined ? [] : job.recursive ? levelFrames(layout, minutesOf(job), job) : flatFrames(layout, job);
  if (png !== undefined) {
    if (!job.spacetime) checkPictureLevels(minutesOf(job) + 1);
    const picture = job.spacetime ? drawSpacetime(job) : levelsPicture(await levelsOf(job));
    await saveFile(png, engine, () => encodePicture(picture));
  }
  if (gif !== undefined) await saveFile(gif, engine, ({ signal }) => encodeGif(frames, signal));
}

function drawSpacetime(job: BugsJob): Picture {
  const engine = chooseEngine(job.engine, minutesOf(job) >= MINUTES_WORTH_WIDENING);
  return withProgress('spacetime', engine, (onProgress) =>
    spacetimePicture(spacetime(job.layout, minutesOf(job), { engine, onProgress })),
  );
}
