export { checkpointFile } from './node/checkpoint.js';
export { load } from './node/host.js';
export {
  type AsyncOptions,
  countLosingAsync,
  explainAsync,
  findPatternsAsync,
  type PatternData,
  periodAsync,
  prove,
  type SolutionData,
  solveAsync,
  tableAsync,
} from './node/questions.js';
export { threads } from './node/threads.js';
export type { ProofOptions, ProofResult } from './questions/prove.js';
export type { SurveyResult } from './survey/formats.js';
export { type SurveyOptions, type SurveyReport, survey } from './survey/survey.js';
