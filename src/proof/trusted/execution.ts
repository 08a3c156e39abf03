// The state of a run on symbols. Both sides of a branch are run, each under its guard, and an assignment holds only under
// the guard of its time. The body of a counting loop is run once, for any turn, so it may change nothing outside itself
// but to add to a list.
import type { AnyNode } from 'acorn';
import type { Budget } from '../../core/budget.js';
import type { Place } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import {
  all,
  any,
  conjunctsOf,
  type Expression,
  implies,
  not,
  type Range,
  rangeOf,
  substituted,
  type Variable,
  variable,
} from './logic.js';
import {
  type Cell,
  type Counter,
  type Item,
  isPlain,
  type List,
  type Mutable,
  merged,
  NotUnderstood,
  opaque,
  plainItem,
  refuse,
  refuseValue,
  type Value,
} from './values.js';

/** What must hold for the translation to be exact. */
export interface Requirement {
  /** Read it once the run is over, when the tests of its counters are final. */
  test(): Expression;
  /** What is wrong if it fails. */
  readonly reason: Phrase;
  place(): Place;
}

/** Code that may not assign to what is older than it. Only a `loop` may add to an older list. */
interface Region {
  readonly kind: 'loop' | 'generator' | 'sealed';
  readonly startedAt: number;
  readonly counters: readonly Counter[];
}

const STEPS_PER_NODE = 40;

const isImplied = (conclusion: Expression, premise: Expression): boolean =>
  conjunctsOf(conclusion).every(part => conjunctsOf(premise).includes(part));

export class Execution {
  /** Where the code that is being run is reached, given the tests of the counters. */
  guard: Expression = true;
  readonly requirements: Requirement[] = [];
  /** Set once a loop or a recursion has been followed only so far, which can be enough only up to a bound. */
  isCutShort = false;
  private readonly budget: Budget;
  private node: AnyNode | undefined;
  private placeOf: (node: AnyNode | undefined) => Place = () => ({});
  private regions: readonly Region[] = [];
  private clock = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get counters(): Counter[] {
    return this.regions.flatMap(({ counters }) => counters);
  }

  /** How many regions the code is in. No jump may leave one. */
  get depth(): number {
    return this.regions.length;
  }

  /** Whether a region that allows no effect at all has begun since the code was at this depth. */
  isSealedSince(depth: number): boolean {
    return this.regions.slice(depth).some(({ kind }) => kind === 'sealed');
  }

  /** Runs the work for one text, whose nodes have these places. */
  in<Result>(placeOf: (node: AnyNode | undefined) => Place, work: () => Result): Result {
    this.placeOf = placeOf;
    return work();
  }

  counted<Result>(work: () => Result): Result {
    this.budget.tick(STEPS_PER_NODE);
    return work();
  }

  /** Runs the work for this piece of the rule, which is then the place of any fault. */
  at<Result>(node: AnyNode | undefined, work: () => Result): Result {
    const outer = this.node;
    this.node = node ?? outer;
    try {
      return this.counted(work);
    } catch (error) {
      if (error instanceof NotUnderstood) error.node ??= node;
      throw error;
    } finally {
      this.node = outer;
    }
  }

  require(test: Expression, reason: Phrase, node = this.node): void {
    const [counters, placeOf, own] = [this.counters, this.placeOf, implies(this.guard, test)];
    if (own !== true)
      this.requirements.push({
        test: () => implies(all(...counters.map(({ test }) => test)), own),
        reason,
        place: () => placeOf(node),
      });
  }

  cutShort(reason: Phrase): never {
    this.isCutShort = true;
    throw new NotUnderstood(reason);
  }

  now(): number {
    return ++this.clock;
  }

  fresh(stem: string, range: Range): Variable {
    return variable(`${/^[a-z]\w*$/i.test(stem) ? stem : 't'}.${this.now()}`, range);
  }

  /** Runs the work where the test holds. If it meets code that is not understood, that must be nowhere, and there is no result. */
  where<Result>(test: Expression, work: () => Result): Result | undefined {
    const [before, inside] = [this.guard, all(this.guard, test)];
    if (inside === false) return undefined;
    this.guard = inside;
    try {
      const result = work();
      // A jump has taken some of the cases elsewhere.
      this.guard = this.guard === inside ? before : any(all(before, not(test)), this.guard);
      return result;
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
      this.guard = inside;
      this.require(false, error.reason, error.node ?? this.node);
      this.guard = before;
      return undefined;
    }
  }

  branch(test: Expression, yes: () => Value, no: () => Value): Value {
    if (typeof test === 'boolean') return test ? yes() : no();
    const [first, second] = [this.where(test, yes), this.where(not(test), no)];
    return first && second ? merged(test, first, second) : (first ?? second ?? opaque(phrase`this value`));
  }

  /** Runs the work for each of the things that the value may be. */
  each(value: Value, work: (one: Value) => Value): Value {
    if (value.kind !== 'either') return work(value);
    return this.branch(
      value.test,
      () => this.each(value.yes, work),
      () => this.each(value.no, work),
    );
  }

  /** The guard within starts afresh if there are counters, whose tests must then include the guard without. */
  inRegion<Result>(
    kind: Region['kind'],
    counters: readonly Counter[],
    work: () => Result,
    startedAt = this.now(),
  ): Result {
    const { guard, regions } = this;
    this.regions = [...regions, { kind, counters, startedAt }];
    if (counters.length > 0) this.guard = true;
    try {
      return work();
    } finally {
      [this.guard, this.regions] = [guard, regions];
    }
  }

  private born(): Mutable {
    return { bornAt: this.now(), bornUnder: this.guard, readAt: 0, isFrozen: false };
  }

  /** The regions that began after it was made. */
  private regionsSince({ bornAt }: Mutable): Region[] {
    return this.regions.filter(({ startedAt }) => startedAt > bornAt);
  }

  private noteRead(target: Mutable): void {
    target.readAt = this.now();
    target.isFrozen ||= this.regionsSince(target).some(({ kind }) => kind === 'generator');
  }

  /** The guard under which a change takes effect. */
  private guardOfChange(target: Mutable, regions = this.regionsSince(target)): Expression {
    if (target.isFrozen || regions.length > 0) refuse(phrase`a change to what was made outside this loop or function`);
    return isImplied(this.guard, target.bornUnder) ? true : this.guard;
  }

  cell(value: Value, isConstant: boolean): Cell {
    return { ...this.born(), value, isConstant };
  }

  read(cell: Cell): Value {
    this.noteRead(cell);
    return cell.latest && isImplied(cell.latest.guard, this.guard) ? cell.latest.value : cell.value;
  }

  write(cell: Cell, value: Value): void {
    cell.value = merged(this.guardOfChange(cell), value, cell.value);
    cell.latest = { guard: this.guard, value };
  }

  list(values: readonly Value[] = [], form: List['form'] = 'array'): List {
    return { ...this.born(), kind: 'list', items: values.map(plainItem), form, readers: 0 };
  }

  itemsOf(list: List): readonly Item[] {
    const { counters } = this;
    if (list.items.some(item => item.counters.some(own => counters.includes(own))))
      refuse(phrase`a look at a list while a loop fills it`);
    this.noteRead(list);
    return list.items;
  }

  /** The entries of an array whose length is known. */
  entriesOf(list: Value): Value[] {
    const items = list.kind === 'list' && list.form === 'array' ? this.itemsOf(list) : undefined;
    if (!items?.every(isPlain)) refuseValue(list, phrase`an array of a fixed length`);
    return items.map(({ value }) => value);
  }

  /** Changes the entries of an array whose length is known, but not their number. */
  rewrite(list: List, values: readonly Value[]): void {
    const [guard, before] = [this.guardOfChange(list), this.entriesOf(list)];
    if (list.readers > 0) refuse(phrase`a change to a list while a loop goes through it`);
    list.items = values.map((value, i) => plainItem(merged(guard, value, before[i])));
  }

  /** For a change that cannot be made under a guard. */
  requireOwn(list: List): void {
    if (this.guardOfChange(list) !== true || list.readers > 0) refuse(phrase`this change to a list under a condition`);
  }

  /** An item may leave any region for the list that collects its results. */
  collect(list: List, value: Value, index?: Expression): void {
    const counters = this.regionsSince(list).flatMap(region => region.counters);
    const guard = counters.length === 0 && isImplied(this.guard, list.bornUnder) ? true : this.guard;
    this.budget.tick(list.items.length);
    list.items = [...list.items, { counters, guard, value, index, node: this.node }];
  }

  push(list: List, value: Value): void {
    const regions = this.regionsSince(list);
    this.guardOfChange(
      list,
      regions.filter(({ kind }) => kind !== 'loop'),
    );
    if (list.readers > 0) refuse(phrase`a change to a list while a loop goes through it`);
    if (regions.length > 0 && list.readAt > regions[0].startedAt)
      refuse(phrase`a look at a list while a loop fills it`);
    this.collect(list, value);
  }

  /** A deep copy, with other variables in place of some. */
  copy(value: Value, names: Map<Variable, Expression> = new Map()): Value {
    const renamed = (item: Expression): Expression => substituted(item, names);
    switch (value.kind) {
      case 'integer':
      case 'boolean':
        return { ...value, value: renamed(value.value) };
      case 'fraction':
        return { ...value, top: renamed(value.top), bottom: renamed(value.bottom) };
      case 'either':
        return merged(renamed(value.test), this.copy(value.yes, names), this.copy(value.no, names));
      case 'record':
        return { ...value, fields: new Map([...value.fields].map(([name, field]) => [name, this.copy(field, names)])) };
      case 'list':
        // A renamed copy stands for the original, so neither may change any more.
        value.isFrozen ||= names.size > 0;
        return {
          ...this.list([], value.form),
          isFrozen: true,
          items: this.itemsOf(value).map(item => this.copyItem(item, new Map(names))),
        };
      case 'function':
        return opaque(phrase`a function that leaves its loop`);
      default:
        return value;
    }
  }

  /** The item with counters of its own, so that two loops through one list are independent. */
  private copyItem({ counters, guard, value, index, node }: Item, names: Map<Variable, Expression>): Item {
    for (const { variable: own } of counters) names.set(own, this.fresh(own.name.split('.')[0], rangeOf(own)));
    const renamed = (item: Expression): Expression => substituted(item, names);
    return {
      counters: counters.map(own => ({
        variable: names.get(own.variable) as Variable,
        from: renamed(own.from),
        step: renamed(own.step),
        test: renamed(own.test),
      })),
      guard: renamed(guard),
      value: this.copy(value, names),
      index: index && renamed(index),
      node,
    };
  }

  /** Runs the work for each item of a list, in their order. `index` is undefined where the place is not known. */
  forEach(given: Value, work: (value: Value, index: Expression | undefined) => void): void {
    if (given.kind === 'either') {
      this.where(given.test, () => this.forEach(given.yes, work));
      this.where(not(given.test), () => this.forEach(given.no, work));
      return;
    }
    if (given.kind !== 'list') refuseValue(given, phrase`an array or a generator`);
    if (
      given.form === 'iterator' &&
      (given.readAt > 0 || given.isFrozen || this.regionsSince(given).some(({ counters }) => counters.length > 0))
    )
      refuse(phrase`an iterator that may be read twice`);
    const items = this.itemsOf(given);
    given.readers++;
    try {
      for (const [i, item] of items.entries()) {
        const index = items.slice(0, i).every(isPlain) ? BigInt(i) : undefined;
        this.at(item.node, () => {
          if (item.counters.length === 0) this.where(item.guard, () => work(item.value, index));
          else if (this.guard !== false) this.forSome(this.copyItem(item, new Map()), items.length === 1, work);
        });
      }
    } finally {
      given.readers--;
    }
  }

  private forSome(
    { counters, guard, value, index }: Item,
    isAlone: boolean,
    work: (value: Value, index: Expression | undefined) => void,
  ): void {
    counters[0].test = all(this.guard, counters[0].test);
    this.inRegion('loop', counters, () => this.where(guard, () => work(value, isAlone ? index : undefined)));
  }
}
