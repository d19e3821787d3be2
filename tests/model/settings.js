const { MODEL_RUNS = 5, MODEL_SEED = 1 } = process.env;

/** MODEL_RUNS and MODEL_SEED search further than a usual run. */
export const SETTINGS = {
  numRuns: Number(MODEL_RUNS),
  seed: Number(MODEL_SEED),
  endOnFailure: true,
  includeErrorInReport: true,
};
