// The few hundred examples on which terms are compared. It only grows, by those that a candidate got wrong.
import type { Budget } from '../../core/budget.js';
import { compile, compileFold, compileListStep, STEPS_PER_TERM, Undefined } from '../evaluate.js';
import { type ListTerm, variablesOf } from '../term.js';
import { type Example, frameOf, type Subject } from './examples.js';
import type { Feature } from './features.js';

/** A function of the examples, computed once for each. It is dropped at the first where it is undefined. */
class Column<Value> {
  private values: Value[] | undefined = [];
  private readonly at: (index: number) => Value;

  constructor(at: (index: number) => Value) {
    this.at = at;
  }

  upTo(size: number): readonly Value[] | undefined {
    try {
      while (this.values && this.values.length < size) this.values.push(this.at(this.values.length));
    } catch (error) {
      if (!(error instanceof Undefined)) throw error;
      this.values = undefined;
    }
    return this.values;
  }
}

export class ExampleSample {
  readonly examples: Example[] = [];
  private readonly frames: bigint[][] = [];
  private readonly subject: Subject;
  private readonly budget: Budget;
  private readonly numbers = new Map<Feature, Column<number>>();
  /** Many features fold one list. */
  private readonly lists = new Map<ListTerm, Column<readonly bigint[]>>();

  constructor(subject: Subject, budget: Budget) {
    this.subject = subject;
    this.budget = budget;
  }

  add(example: Example): void {
    this.examples.push(example);
    this.frames.push(frameOf(example));
  }

  /** The feature at each example; undefined if one lacks it. */
  valuesOf(feature: Feature): readonly number[] | undefined {
    const { term } = feature;
    if (term.kind === 'fold' && !this.listsOf(term.list)) return undefined;
    const column = this.numbers.get(feature) ?? this.numberColumn(feature);
    this.numbers.set(feature, column);
    return column.upTo(this.examples.length);
  }

  private numberColumn({ term }: Feature): Column<number> {
    const { frames, budget } = this;
    const variables = variablesOf(this.subject);
    if (term.kind === 'fold') {
      const [fold, lists] = [compileFold(term, variables), this.listsOf(term.list) ?? []];
      return new Column(i => Number(fold(lists[i], frames[i], budget)));
    }
    const run = compile(term, variables);
    return new Column(i => {
      budget.tick(STEPS_PER_TERM);
      return Number(run(frames[i], budget));
    });
  }

  private listsOf(list: ListTerm): readonly (readonly bigint[])[] | undefined {
    const sources = list.kind === 'whole' ? [] : this.listsOf(list.list);
    if (!sources) return undefined;
    const column = this.lists.get(list) ?? this.listColumn(list, sources);
    this.lists.set(list, column);
    return column.upTo(this.examples.length);
  }

  private listColumn(list: ListTerm, sources: readonly (readonly bigint[])[]): Column<readonly bigint[]> {
    const { frames, budget } = this;
    const variables = variablesOf(this.subject);
    if (list.kind === 'whole') return new Column(i => frames[i].slice(variables.length));
    const step = compileListStep(list, variables);
    return new Column(i => step(sources[i], frames[i], budget));
  }
}
