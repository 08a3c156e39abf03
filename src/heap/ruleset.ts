export {
  allButMoveSet as allButRuleset,
  type Interval,
  merged,
  subtractionMoveSet as subtractionRuleset,
} from './move-set.js'; // SHIM
