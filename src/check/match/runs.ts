// When the steps of a trace or a log start again, a new run has begun, perhaps on another input.

/**
 * The run that stays right up to the latest step. A tie goes to a run that then goes wrong, and otherwise to the last
 * run.
 */
export function bestRun<Run>(
  runs: readonly Run[],
  judge: (run: Run) => [lastRight: number | undefined, isWrong: boolean],
): Run {
  const rankOf = (run: Run): number => {
    const [lastRight = -1, isWrong] = judge(run);
    return 2 * lastRight + Number(isWrong);
  };
  return runs.reduce((best, run) => (rankOf(run) >= rankOf(best) ? run : best));
}
