// Which build of a source in AssemblyScript to use, and how to make it.

import { gainOn } from '../timing/compare.js';
import type { Measured } from '../timing/result.js';
import type { CompiledBuild } from './build.js';

/** The fastest build of a source that is shown to be faster than the plain one, and than any such build with fewer flags. */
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

/** How to make a build, and what it asks of whoever uses it. */
export function howToBuild({ id, command, runtime, hasBoundsChecks }: CompiledBuild): string[] {
  const asks = [
    runtime === 'minimal' && 'Call __collect() between calls, or its memory only grows.',
    runtime === 'stub' && 'It never frees memory.',
    !hasBoundsChecks && 'Keep every index inside its array, since nothing checks that.',
  ].filter(Boolean);
  return [`To use ${id}, build it with:`, `  ${command}`, asks.join(' ') || 'It asks nothing of its user.'];
}
