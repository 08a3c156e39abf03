import type { Dictionary } from '../translate.js';

export const CLI: Dictionary = {
  '{0} s': '{0} 秒',
  '{0} of {1} {2}': '{0} / {1} {2}',
};
