import { overview } from '../../index.js';
import { writeFractalPng } from '../../node/fractal-png.js';
import { writeGif } from '../../node/gif.js';
import { writePng } from '../../node/png.js';
import { fractalFrames, overviewPicture } from '../../pictures/index.js';
import { type FractalJob, shownIteration } from '../fractal-job.js';
import { saveFile } from '../shell/long-job.js';

export async function savePictures(job: FractalJob): Promise<void> {
  const { rulebook, engine, png, gif } = job;
  const iterations = shownIteration(job);
  // The animation is planned first, so that a refusal leaves no file.
  const frames = gif === undefined ? [] : fractalFrames(rulebook, iterations, job);
  if (png !== undefined) {
    const picture =
      job.overview === undefined ? undefined : overviewPicture(overview(rulebook, iterations, job.overview, job), job);
    await saveFile(png, engine, (controls) =>
      picture ? writePng(png, picture, controls) : writeFractalPng(png, rulebook, iterations, { ...job, ...controls }),
    );
  }
  if (gif !== undefined) await saveFile(gif, engine, (controls) => writeGif(gif, frames, controls));
}
