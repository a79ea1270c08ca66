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
import { type BugsJob, levelsOf, minutesOf } from '../bugs-job.js';
import { saveFile } from '../shell/files.js';
import { withProgress } from '../shell/long-job.js';

export async function savePictures(job: BugsJob): Promise<void> {
  const { layout, engine, png, gif } = job;
  // Both are planned before either is written, so that a refusal leaves no file.
  const frames =
    gif === undefined ? [] : job.recursive ? levelFrames(layout, minutesOf(job), job) : flatFrames(layout, job);
  if (png !== undefined) {
    const picture = job.spacetime ? drawSpacetime(job) : await drawLevels(job);
    await saveFile(png, engine, () => encodePicture(picture));
  }
  if (gif !== undefined) await saveFile(gif, engine, ({ signal }) => encodeGif(frames, signal));
}

async function drawLevels(job: BugsJob): Promise<Picture> {
  checkPictureLevels(minutesOf(job) + 1);
  return levelsPicture(await levelsOf(job, minutesOf(job)));
}

function drawSpacetime(job: BugsJob): Picture {
  return withProgress('spacetime', job.engine, (onProgress) =>
    spacetimePicture(spacetime(job.layout, minutesOf(job), { engine: job.engine, onProgress })),
  );
}
