// Makes the scene of a whole position. However large the position is, the work and the result are bounded.

import { movesIn } from '../../../core/analysis.js';
import { Budget, type Limits } from '../../../core/budget.js';
import { conventionOf, hasMove, hasWon, isOver } from '../../../core/convention.js';
import { EFFORT } from '../../../core/effort.js';
import { take } from '../../../core/enumerate.js';
import type { Picture } from '../../../core/picture.js';
import { type Component, componentsOf, type Move, type Position } from '../../../core/position.js';
import { labelOf } from '../../../core/steps.js';
import { addressOf, type PlayOptions } from '../../../questions/play/moves.js';
import { analyse } from '../../../questions/solve.js';
import { type GameNode, mirrorOf, moveName } from '../game-tree.js';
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

/** A component, its number in the position from 1, and its picture. */
interface ShownComponent {
  readonly component: Component;
  readonly number: number;
  readonly picture: Picture | undefined;
}

/** Up to `most` items, as far as the effort and the memory reach, and whether they are all. */
function gather<Item>(
  items: (budget: Budget) => Iterable<Item>,
  most: number,
  effort: number,
  limits: Limits,
): { items: Item[]; all: boolean } {
  const found: Item[] = [];
  const all = new Budget(limits).attempt(effort, budget => {
    for (const item of take(items(budget), most + 1)) found.push(item);
    return found.length <= most;
  });
  return { items: found.slice(0, most), all: all === true };
}

/** In a position with too many components to draw, those with no move are left out. */
function shownComponents(position: Position, limits: Limits): { members: ShownComponent[]; all: boolean } {
  const components = componentsOf(position);
  function* wanted(budget: Budget): Generator<ShownComponent> {
    for (const [i, component] of components.entries()) {
      if (components.length > MOST_COMPONENTS && !hasMove(component, budget)) continue;
      yield { component, number: i + 1, picture: component.game.picture?.(component.state, budget) };
    }
  }
  const { items, all } = gather(wanted, MOST_COMPONENTS, Infinity, limits);
  return { members: items, all };
}

const hasToken = (picture: Picture | undefined): boolean =>
  picture?.kind === 'graph'
    ? picture.directed && picture.token !== undefined
    : picture?.kind === 'board' && picture.style === 'grid';

/** The tokens of one term share a figure. Every other component has its own. */
function groupsOf(members: readonly ShownComponent[]): ShownComponent[][] {
  const groups: ShownComponent[][] = [];
  for (const member of members) {
    const last = groups.at(-1);
    if (last?.[0].component.term === member.component.term && hasToken(member.picture)) last.push(member);
    else groups.push([member]);
  }
  return groups;
}

export class SceneBuilder {
  private readonly node: GameNode;
  private readonly options: PlayOptions;
  private readonly shown: { members: ShownComponent[]; all: boolean };
  private readonly groups: (Sketch & { readonly members: readonly ShownComponent[] })[];
  private readonly isConcealed: boolean;
  private winning: Move[] | undefined;

  /** With `isConcealed`, the drawing gives away no value and no winning move. */
  constructor(node: GameNode, options: PlayOptions, isConcealed = false) {
    this.isConcealed = isConcealed;
    this.node = node;
    this.options = options;
    this.shown = shownComponents(node.position, options);
    this.groups = groupsOf(this.shown.members).map(members => {
      const text = members.map(({ component }) => labelOf(component)).join(' + ');
      return { members, ...(this.sketch(members) ?? { content: { kind: 'text', text }, gestures: () => [] }) };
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
    const { position, history } = this.node;
    const over = isOver(position, conventionOf(this.options), new Budget(this.options));
    const lists = over ? [] : this.shown.members.map(member => this.list(member));
    const text = position.terms.some(({ game }) => game.unwritable) ? undefined : String(position);
    return {
      panels: this.panels(),
      moves: lists.flatMap(({ moves }) => moves),
      complete: this.shown.all && lists.every(({ all }) => all),
      unlisted: lists.flatMap(({ unlisted }) => unlisted),
      over,
      repeats: this.node.repeats,
      moverHasWon: over && hasWon(position, conventionOf(this.options)),
      history: history.map(move => move.phrase),
      position: text !== undefined && text.length <= LONGEST_POSITION ? text : undefined,
    };
  }

  private panels(): Panel[] {
    const figures = this.groups.map(({ content, members }, id) => ({ members, figure: { ...content, id } }));
    return this.node.position.terms.flatMap(({ game, states }, term) => {
      const own = figures.filter(({ members }) => members[0].component.term === term);
      const hidden = own.reduce((rest, { members }) => rest - members.length, states.length);
      return own.length > 0 ? [{ game: game.name, figures: own.map(({ figure }) => figure), hidden }] : [];
    });
  }

  private list({ component, number, picture }: ShownComponent): {
    moves: ListedMove[];
    all: boolean;
    unlisted: UnlistedComponent[];
  } {
    const share = this.shown.members.length;
    const legal = (budget: Budget): Iterable<Move> => movesIn(this.node.position, component, budget);
    const { items, all } = gather(legal, Math.floor(MOST_MOVES / share), EFFORT.drawnMoves / share, this.options);
    const listed = (name: string, move: Move): ListedMove => ({
      name,
      text: move.phrase,
      gestures: this.gesturesOf(move, number),
    });
    const moves = items.flatMap((move, i) => {
      const [name, mirror] = [moveName(number, move, () => i + 1), mirrorOf(move, picture)];
      return [listed(name, move), ...(mirror ? [listed(`${name}m`, mirror)] : [])];
    });
    const typed = !all && picture && picture.kind !== 'graph';
    return {
      moves,
      all,
      unlisted: typed ? [{ component: number, label: labelOf(component), kind: picture.kind }] : [],
    };
  }

  private winningIn({ number }: ShownComponent): number[][] {
    const moves = (budget: Budget): Iterable<Move> => analyse(this.node.position, this.options, budget).winningMoves();
    this.winning ??= gather(moves, MOST_WINNING, EFFORT.drawnMoves, this.options).items;
    const locations = this.winning.map(addressOf).filter(({ component }) => component === number);
    return locations.map(({ coordinates }) => coordinates.map(Number));
  }

  private sketch(members: readonly ShownComponent[]): Sketch | undefined {
    const [{ picture, component }] = members;
    const pictures = members.map(member => member.picture);
    const normal = conventionOf(this.options) === 'normal' && !this.isConcealed;
    const first = <Kind>(): PictureOf<Kind> =>
      this.node.firstPicture(component, new Budget(this.options)) as PictureOf<Kind>;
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
        return sketchBoard(pictures as PictureOf<'board'>[], normal, this.node.playedIn(component));
      case 'graph':
        return sketchGraph(pictures as PictureOf<'graph'>[], {
          alone: componentsOf(this.node.position).length === 1,
          labelled: normal,
          firstEdges: () => first<'graph'>().edges,
          winning: member => (this.isConcealed ? [] : this.winningIn(members[member])),
        });
      default:
        return undefined;
    }
  }
}
