// Which build of a source in AssemblyScript to use.

import { gainOn } from '../timing/compare.js';
import type { Measured } from '../timing/result.js';
import type { CompiledBuild } from './build.js';

/**
 * The build to recommend: the fastest one that is shown to beat the plain build, and every such build with fewer flags.
 */
export function buildToUse(measured: Measured, [plain, ...others]: readonly CompiledBuild[]): CompiledBuild {
  const isFaster = (build: CompiledBuild, other: CompiledBuild): boolean =>
    gainOn(measured, other.id, build.id)?.verdict === 'faster';
  const gaining = others.filter((build) => isFaster(build, plain));
  return gaining
    .filter((build) =>
      gaining.every((other) => other.fasterFlags.length >= build.fasterFlags.length || isFaster(build, other)),
    )
    .reduce((best, build) => ((gainOn(measured, best.id, build.id)?.ratio ?? 0) > 1 ? build : best), plain);
}
