// Work that the browser keeps: each tab's, that of an address too short for it, and what was replaced. A record holds the
// text of a link, and so has that format's version. A browser may refuse storage, and the page works without it.
import { createStore, delMany, get, keys, set, update } from 'idb-keyval';
import { readLink, type View, writeLink } from './link.js';
import { recall, remember } from './preferences.js';
import type { Work } from './work.js';

export interface WorkRecord {
  readonly link: string;
  readonly held: readonly string[];
}

/** One view's work, from before something replaced it. */
export interface EarlierWork extends WorkRecord {
  readonly view: View;
  /** Its first words. */
  readonly title: string;
  readonly time: number;
}

const MOST_RECORDS = 100;
const MOST_EARLIER = 30;
const EARLIER = 'earlier';

const database = createStore('nimber.1', 'work');

async function orElse<Result>(use: () => Promise<Result>, otherwise: Result): Promise<Result> {
  try {
    return await use();
  } catch {
    return otherwise;
  }
}

export const recordOf = ({ state, held }: Work): WorkRecord => ({ link: writeLink(state), held });

export function workOf(record: WorkRecord | undefined): Work | undefined {
  const state = record && readLink(record.link);
  return state && { state, held: record.held };
}

/** Keys sort by their age. */
export const newKey = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** Whether the browser took it. */
export const keep = (key: string, record: WorkRecord): Promise<boolean> =>
  orElse(() => set(key, record, database).then(() => true), false);

export const kept = (key: string): Promise<Work | undefined> =>
  orElse(() => get(key, database).then(workOf), undefined);

/** The work of this tab, across a reload. A new tab starts from that of the tab which was used last. */
export class TabWork {
  private readonly source = recall('sessionStorage', 'tab') ?? recall('localStorage', 'tab');
  private readonly key = recall('sessionStorage', 'tab') ?? newKey();

  async read(): Promise<Work | undefined> {
    const work = this.source === undefined ? undefined : await kept(this.source);
    const forgetOldest = async (): Promise<void> => {
      const dated = (await keys(database)).filter(key => key !== EARLIER && key !== this.source);
      await delMany(dated.slice(0, -MOST_RECORDS), database);
    };
    orElse(forgetOldest, undefined);
    return work;
  }

  async write(work: Work): Promise<void> {
    if (!(await keep(this.key, recordOf(work)))) return;
    for (const area of ['sessionStorage', 'localStorage'] as const) remember(area, 'tab', this.key);
  }
}

export const earlierWork = (): Promise<readonly EarlierWork[]> =>
  orElse(async () => (await get(EARLIER, database)) ?? [], []);

/** The newest comes first. */
export function withEarlier(list: readonly EarlierWork[], work: EarlierWork): EarlierWork[] {
  return [work, ...list.filter(({ link }) => link !== work.link)].slice(0, MOST_EARLIER);
}

export const keepEarlier = (work: EarlierWork): Promise<void> =>
  orElse(() => update<EarlierWork[]>(EARLIER, (list = []) => withEarlier(list, work), database), undefined);
