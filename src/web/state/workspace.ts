// Holds the page's work, keeps it in step with the address and the archive, and sets aside whatever a change replaces.
import { LAB_FILE, STARTERS } from '../lab/text.js';
import { AddressBar } from './address.js';
import { type EarlierWork, earlierWork, keepEarlier, recordOf, TabWork, withEarlier, workOf } from './archive.js';
import { type State, VIEWS, type View } from './link.js';
import { BUILT_IN, pageFile, type Store } from './store.js';
import { changed, NO_WORK, opened, partOf, type Work } from './work.js';

/** Why the address and the screen differ. `unkept`: the browser refused work that is too long for an address. */
export type AddressProblem = 'newer' | 'missing' | 'unkept';

const LONGEST_TITLE = 60;
/** Code that the page brings itself. */
const STOCK_TEXTS = new Set([...BUILT_IN.values(), ...STARTERS.map(({ code }) => code)]);

function titleOf(work: Work): string {
  const { view, position, numbers, edges } = work.state;
  const text = { solve: position, lab: pageFile(work, LAB_FILE).text, xor: numbers, walks: edges, learn: '' }[view];
  return text
    .slice(0, 4 * LONGEST_TITLE)
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_TITLE);
}

const linkOf = (work: Work, view?: View): string => recordOf(partOf(work, view)).link;

export class Workspace {
  /** Counts the entries of the history that were opened, so that a view can start afresh for each. */
  visit = 0;
  problem: AddressProblem | undefined;
  earlier: readonly EarlierWork[] = [];
  /** What the last replacement took off the screen, until the user goes on. */
  replaced: EarlierWork | undefined;
  onChange: (() => void) | undefined;
  private work = NO_WORK;
  private readonly tab = new TabWork();
  private readonly address = new AddressBar((work, isSafe) => this.written(work, isSafe));
  /** The links of what was chosen and not written, such as an example. It can be chosen again, so it is not set aside. */
  private readonly chosen = new Set(VIEWS.map(view => linkOf(NO_WORK, view)));

  static async open(): Promise<Workspace> {
    const workspace = new Workspace();
    const [work = NO_WORK, earlier] = await Promise.all([workspace.tab.read(), earlierWork()]);
    Object.assign(workspace, { work, earlier });
    addEventListener('popstate', () => workspace.follow());
    await workspace.follow();
    return workspace;
  }

  get store(): Store {
    return {
      ...this.work,
      update: change => this.update(change),
      replace: change => this.replace(change),
      approve: name => this.show({ ...this.work, held: this.work.held.filter(other => other !== name) }),
    };
  }

  bringBack(earlier: EarlierWork): void {
    const work = opened(this.work, workOf(earlier) ?? this.work);
    this.setAside(work);
    this.replaced = undefined;
    this.show(work, 'push');
  }

  dismiss(): void {
    this.replaced = undefined;
    this.onChange?.();
  }

  private update(change: Partial<State>): void {
    const { state: before, held } = this.work;
    const state = changed(before, change);
    this.replaced = undefined;
    // Back then leads to the game that this change has ended.
    this.show({ state, held }, before.moves !== '' && state.moves === '' ? 'push' : 'write');
  }

  private replace(change: Partial<State>): void {
    const { state: before, held } = this.work;
    const state = changed(before, change);
    const work = { state, held: held.filter(name => state.files.get(name) === before.files.get(name)) };
    const isSameView = state.view === before.view;
    const link = linkOf(work);
    const isSameWork = link === linkOf(this.work, state.view);
    if (isSameView && isSameWork && state.files === before.files) return;
    this.replaced = this.setAside(work) ?? (isSameView ? this.replaced : undefined);
    if (!isSameWork) this.chosen.add(link);
    this.show(work, 'push');
  }

  /** Keeps each view's work that the next lacks, and gives that of the next one's own view. */
  private setAside(next: Work): EarlierWork | undefined {
    const lost = VIEWS.filter(view => view !== 'learn').flatMap(view => {
      const [part, nextPart] = [this.work, next].map(work =>
        partOf({ ...work, state: { ...work.state, layout: undefined } }, view),
      );
      const { link } = recordOf(part);
      if (this.chosen.has(link) || link === recordOf(nextPart).link) return [];
      return { ...recordOf(partOf(this.work, view)), view, title: titleOf(part), time: Date.now() };
    });
    for (const work of lost) {
      this.earlier = withEarlier(this.earlier, work);
      keepEarlier(work);
    }
    return lost.find(({ view }) => view === next.state.view);
  }

  /** Shows the entry that the browser has gone to. */
  private async follow(): Promise<void> {
    const visit = ++this.visit;
    const address = await this.address.read();
    if (visit !== this.visit) return;
    this.replaced = undefined;
    if (address === 'newer' || address === 'missing') {
      this.problem = address;
      this.onChange?.();
      return;
    }
    const work = address === 'empty' ? this.work : opened(this.work, this.trusted(address));
    this.setAside(work);
    this.show(work);
  }

  /** A link needs no consent for the page's own code, nor for a text that the user has already. */
  private trusted({ state, held }: Work): Work {
    const isKnown = (name: string): boolean => {
      const [text, own] = [state.files.get(name) ?? '', pageFile(this.work, name)];
      return STOCK_TEXTS.has(text) || (own.approved && own.text === text);
    };
    return { state, held: held.filter(name => !isKnown(name)) };
  }

  private show(work: Work, how: 'write' | 'push' = 'write'): void {
    this.work = work;
    if (this.problem !== 'unkept') this.problem = undefined;
    this.address[how](work);
    this.onChange?.();
  }

  private async written(work: Work, isSafe: Promise<boolean>): Promise<void> {
    this.tab.write(work);
    const isUnkept = !(await isSafe);
    if (isUnkept === (this.problem === 'unkept')) return;
    this.problem = isUnkept ? 'unkept' : undefined;
    this.onChange?.();
  }
}
