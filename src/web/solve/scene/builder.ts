// Draws a whole position. However large it is, the work and the result are bounded.
import { movesIn } from '../../../core/analysis.js';
import { Budget } from '../../../core/budget.js';
import { conventionOf, isOver } from '../../../core/convention.js';
import { take } from '../../../core/enumerate.js';
import { LimitError } from '../../../core/errors.js';
import type { Picture } from '../../../core/picture.js';
import { type Component, componentsOf, type Move, type Position } from '../../../core/position.js';
import { labelOf } from '../../../core/steps.js';
import { addressOf, type PlayOptions } from '../../../questions/play/moves.js';
import { winningMoves } from '../../../questions/solve.js';
import { type GameNode, moveName } from '../game-tree.js';
import { type Gesture, type ListedMove, type Panel, type Scene, spot, type UnlistedComponent } from './scene.js';
import {
  type PictureOf,
  type Sketch,
  sketchBoard,
  sketchGraph,
  sketchHeaps,
  sketchRow,
  sketchStairs,
  sketchStrip,
  withEaten,
} from './sketches.js';

const MOST_COMPONENTS = 32;
const MOST_MOVES = 6000;
const MOST_WINNING = 300;
const LONGEST_POSITION = 10_000;
/** For each list that the drawing can do without. */
const BRIEF_SECONDS = 1;

/** A component, its number in the position from 1, and its picture. */
interface Member {
  readonly component: Component;
  readonly number: number;
  readonly picture: Picture | undefined;
}

/** The first `most` items that come before a limit, and whether they are all. */
function gather<Item>(items: Iterable<Item>, most: number): { items: Item[]; all: boolean } {
  const found: Item[] = [];
  try {
    for (const item of take(items, most + 1)) found.push(item);
  } catch (error) {
    if (error instanceof LimitError) return { items: found, all: false };
    throw error;
  }
  return { items: found.slice(0, most), all: found.length <= most };
}

/** The components worth drawing: in a long position, those that are not finished. */
function shownComponents(position: Position, budget: Budget): { members: Member[]; all: boolean } {
  const components = componentsOf(position);
  const isLive = ({ game, state }: Component): boolean => [...take(game.options(state, budget), 1)].length > 0;
  function* wanted(): Generator<Member> {
    for (const [i, component] of components.entries()) {
      if (components.length > MOST_COMPONENTS && !isLive(component)) continue;
      yield { component, number: i + 1, picture: component.game.picture?.(component.state, budget) };
    }
  }
  const { items, all } = gather(wanted(), MOST_COMPONENTS);
  return { members: items, all };
}

const hasToken = (picture: Picture | undefined): boolean =>
  picture?.kind === 'graph'
    ? picture.directed && picture.token !== undefined
    : picture?.kind === 'board' && picture.style === 'grid';

/** The tokens of one term share a figure. Every other component has its own. */
function groupsOf(members: readonly Member[]): Member[][] {
  const groups: Member[][] = [];
  for (const member of members) {
    const last = groups.at(-1);
    if (last?.[0].component.term === member.component.term && hasToken(member.picture)) last.push(member);
    else groups.push([member]);
  }
  return groups;
}

export class SceneBuilder {
  private readonly turn: GameNode;
  private readonly options: PlayOptions;
  private readonly shown: { members: Member[]; all: boolean };
  private readonly groups: (Sketch & { readonly members: readonly Member[] })[];
  private winning: Move[] | undefined;

  constructor(turn: GameNode, options: PlayOptions) {
    this.turn = turn;
    this.options = options;
    this.shown = shownComponents(turn.position, new Budget(options));
    this.groups = groupsOf(this.shown.members).map(members => {
      const text = members.map(({ component }) => labelOf(component)).join(' + ');
      return { members, ...(this.sketch(members) ?? { shape: { kind: 'text', text }, gestures: () => [] }) };
    });
  }

  /** The clicks that make a move; none if it is not drawn. */
  gesturesOf(move: Move, number: number = addressOf(move).component): Gesture[] {
    const coordinates = move.origin.option.coordinates?.map(BigInt) ?? [];
    return this.groups.flatMap(({ members, gestures }, figure) => {
      const member = members.findIndex(candidate => candidate.number === number);
      if (member < 0 || coordinates.length === 0) return [];
      return gestures(coordinates, member).map(places => places.map(place => spot(figure, ...place)));
    });
  }

  scene(): Scene {
    const { position, history } = this.turn;
    const over = isOver(position, conventionOf(this.options), new Budget(this.options));
    const lists = over ? [] : this.shown.members.map(member => this.list(member));
    const text = position.terms.some(({ game }) => game.unwritable) ? undefined : String(position);
    return {
      panels: this.panels(),
      offers: lists.flatMap(({ offers }) => offers),
      complete: this.shown.all && lists.every(({ all }) => all),
      unlisted: lists.flatMap(({ unlisted }) => unlisted),
      over,
      history: history.map(move => move.phrase),
      position: text !== undefined && text.length <= LONGEST_POSITION ? text : undefined,
    };
  }

  private panels(): Panel[] {
    const figures = this.groups.map(({ shape, members }, id) => ({ members, figure: { ...shape, id } }));
    return this.turn.position.terms.flatMap(({ game, states }, term) => {
      const own = figures.filter(({ members }) => members[0].component.term === term);
      const hidden = own.reduce((rest, { members }) => rest - members.length, states.length);
      return own.length > 0 ? [{ game: game.name, figures: own.map(({ figure }) => figure), hidden }] : [];
    });
  }

  private list({ component, number, picture }: Member): {
    offers: ListedMove[];
    all: boolean;
    unlisted: UnlistedComponent[];
  } {
    const share = this.shown.members.length;
    const budget = new Budget({ ...this.options, timeout: BRIEF_SECONDS / share });
    const { items, all } = gather(movesIn(this.turn.position, component, budget), Math.floor(MOST_MOVES / share));
    const offers = items.map((move, i) => ({
      name: moveName(number, move, () => i + 1),
      text: move.phrase,
      gestures: this.gesturesOf(move, number),
    }));
    const typed = !all && picture && picture.kind !== 'graph';
    return {
      offers,
      all,
      unlisted: typed ? [{ component: number, label: labelOf(component), kind: picture.kind }] : [],
    };
  }

  private winningIn({ number }: Member): number[][] {
    const { position } = this.turn;
    this.winning ??= gather(winningMoves(position, { ...this.options, timeout: BRIEF_SECONDS }), MOST_WINNING).items;
    const locations = this.winning.map(addressOf).filter(({ component }) => component === number);
    return locations.map(({ coordinates }) => coordinates.map(Number));
  }

  private sketch(members: readonly Member[]): Sketch | undefined {
    const [{ picture, component }] = members;
    const pictures = members.map(member => member.picture);
    const normal = conventionOf(this.options) === 'normal';
    const first = <Kind>(): PictureOf<Kind> =>
      this.turn.firstPicture(component, new Budget(this.options)) as PictureOf<Kind>;
    switch (picture?.kind) {
      case 'heap':
        return sketchHeaps([picture.size], component.index + 1);
      case 'row':
        return sketchRow(picture.size, component.index + 1);
      case 'heaps':
        return sketchHeaps(picture.sizes, 1);
      case 'stairs':
        return sketchStairs(picture);
      case 'coins':
      case 'heads':
        return sketchStrip(picture);
      case 'board':
        if (picture.style === 'chomp') return sketchBoard([withEaten(picture, first<'board'>())], normal, []);
        return sketchBoard(pictures as PictureOf<'board'>[], normal, this.turn.playedIn(component));
      case 'graph':
        return sketchGraph(pictures as PictureOf<'graph'>[], {
          alone: componentsOf(this.turn.position).length === 1,
          labelled: normal,
          firstEdges: () => first<'graph'>().edges,
          winning: member => this.winningIn(members[member]),
        });
      default:
        return undefined;
    }
  }
}
