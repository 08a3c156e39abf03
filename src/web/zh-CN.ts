// The page in Chinese. Only a reader who chooses it fetches this module, and with it the dictionaries.
import type { Say } from '../core/phrase.js';
import { translator } from '../language/translate.js';
import { LIBRARY } from '../language/zh-CN/index.js';
import { PAGE } from '../language/zh-CN/page.js';

export const chinese = (): Say => translator([...LIBRARY, PAGE]);
