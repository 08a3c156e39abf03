import { Board, MOST_CELLS } from '../../core/board.js';
import type { Budget } from '../../core/budget.js';
import { badInput, quote, unexpected } from '../../core/errors.js';
import type { Game, Option } from '../../core/game.js';
import { bounded, type Integer, listOf } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Cell, Picture } from '../../core/picture.js';
import { formatName, type Position, positionOf } from '../../core/position.js';
import type { Arguments, Entry, Plane } from '../entry.js';
import { withTables } from '../entry.js';
import type { GridValues } from './values.js';
import { slideValues, stepValues } from './values.js';

/** Row and column, from 0. */
type Token = readonly [row: number, column: number];

function tokenOption([row, column]: Token, to: Token): Option<Token> {
  const [start, end] = [`(${row + 1},${column + 1})`, `(${to[0] + 1},${to[1] + 1})`];
  return {
    parts: [to],
    coordinates: [to[0] + 1, to[1] + 1],
    describe: place =>
      to[0] > row
        ? phrase`move token ${place} down from ${start} to ${end}`
        : phrase`move token ${place} right from ${start} to ${end}`,
  };
}

class GridGame implements Game<Token> {
  readonly name: string;
  readonly unwritable: boolean;
  readonly neverSplits = true;
  readonly board: Board;
  private readonly slide: boolean;
  private cache: GridValues | undefined;

  constructor(board: Board, slide: boolean, file?: { name: string; rereadable: boolean }) {
    const parameters = [...(file ? [formatName(file.name)] : []), ...(slide ? ['slide'] : [])];
    this.name = parameters.length > 0 ? `grid[${parameters.join(',')}]` : 'grid';
    this.unwritable = !file?.rereadable;
    this.board = board;
    this.slide = slide;
  }

  values(budget: Budget): GridValues {
    this.cache ??= (this.slide ? slideValues : stepValues)(this.board, budget);
    return this.cache;
  }

  plane(): Plane {
    const { board } = this;
    return {
      name: this.name,
      origin: 1,
      last: [board.rows, board.columns],
      values: (_row, _column, budget) => {
        const values = this.values(budget);
        return (row, column) => (board.isBlocked(row - 1, column - 1) ? null : values(row - 1, column - 1));
      },
    };
  }

  format(tokens: readonly Token[]): string {
    return `${this.name}(${tokens.map(([row, column]) => `${row + 1},${column + 1}`).join(',')})`;
  }

  *options(token: Token): Generator<Option<Token>> {
    for (const to of this.reachable(token)) yield tokenOption(token, to);
  }

  optionAt(token: Token, coordinates: readonly bigint[], budget: Budget): Option<Token> | undefined {
    const [row, column] = coordinates.map(coordinate => Number(coordinate) - 1);
    for (const to of coordinates.length === 2 ? this.reachable(token) : []) {
      budget.tick();
      if (to[0] === row && to[1] === column) return tokenOption(token, to);
    }
    return undefined;
  }

  evaluate(token: Token, budget: Budget): { value: bigint } {
    return { value: BigInt(this.values(budget)(...token)) };
  }

  *optionsWithValue(token: Token, target: bigint, budget: Budget): Generator<Option<Token>> {
    const [values, wanted] = [this.values(budget), Number(target)];
    for (const to of this.reachable(token)) {
      budget.tick();
      if (values(to[0], to[1]) === wanted) yield tokenOption(token, to);
    }
  }

  reasons(): Phrase[] {
    return [
      phrase`Cells are valued from the bottom right corner: each gets the mex of the cells that a token on it can reach.`,
    ];
  }

  picture([tokenRow, tokenColumn]: Token, budget: Budget): Picture {
    const { board } = this;
    const values = this.values(budget);
    const cell = (row: number, column: number): Cell => {
      if (board.isBlocked(row - 1, column - 1)) return 'blocked';
      if (row - 1 === tokenRow && column - 1 === tokenColumn) return 'token';
      return values(row - 1, column - 1) === 0 ? 'losing' : 'free';
    };
    return {
      kind: 'board',
      style: 'grid',
      rows: board.rows,
      columns: board.columns,
      focus: [tokenRow + 1, tokenColumn + 1],
      cell,
    };
  }

  private *reachable([row, column]: Token): Generator<Token> {
    const { board } = this;
    const reach = this.slide ? MOST_CELLS : 1;
    const [lastRow, lastColumn] = [Math.min(row + reach, board.rows - 1), Math.min(column + reach, board.columns - 1)];
    for (let r = row + 1; r <= lastRow && !board.isBlocked(r, column); r++) yield [r, column];
    for (let c = column + 1; c <= lastColumn && !board.isBlocked(row, c); c++) yield [row, c];
  }
}

/** Rows of `.` and `#`, or a size and the obstacles as `[row, column]`, counted from 1. */
export type GridBoard =
  | readonly string[]
  | { readonly rows: number; readonly columns: number; readonly obstacles?: Iterable<readonly [number, number]> };

const onObstacle = (row: Integer, column: Integer): Phrase => phrase`the token at (${row},${column}) is on an obstacle`;

function boardOf(given: GridBoard): Board {
  if (typeof given !== 'object' || given === null)
    throw unexpected('wrong-type', 'grid', phrase`a list of rows, or { rows, columns }`, quote(String(given)));
  const drawn = 'rows' in given ? undefined : given;
  const size = 'rows' in given ? given : { rows: given.length, columns: given[0]?.length ?? 0, obstacles: [] };
  const rows = bounded(size.rows, phrase`${'grid'}, rows`, 1, MOST_CELLS);
  const columns = bounded(size.columns, phrase`${'grid'}, columns`, 1, Math.floor(MOST_CELLS / rows));
  const board = new Board(rows, columns);
  const [obstacle, obstacleRow, obstacleColumn] = [
    phrase`${'grid'}, obstacle`,
    phrase`${'grid'}, obstacle row`,
    phrase`${'grid'}, obstacle column`,
  ];
  for (const cell of listOf(size.obstacles ?? [], phrase`${'grid'}, obstacles`)) {
    const [row, column] = listOf(cell, obstacle);
    board.block(bounded(row, obstacleRow, 1, rows) - 1, bounded(column, obstacleColumn, 1, columns) - 1);
  }
  for (const [row, text] of drawn?.entries() ?? []) {
    if (text.length !== columns || /[^.#]/.test(text)) {
      throw unexpected(
        'syntax',
        phrase`${'grid'}, row ${row + 1}`,
        phrase`${columns} cells, each "." or "#"`,
        quote(text),
      );
    }
    for (let at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) board.block(row, at);
  }
  return board;
}

/**
 * The grid game: a token steps one cell down or right, or with `slide` any distance, and never onto or over an
 * obstacle. Call the result with a row and a column, from 1. The board is solved once, for all its positions, in about
 * linear time. It then takes two bits a cell, or with `slide` two to four bytes.
 * @example solve(grid(['..', '.#'])(1, 1)).outcome // 'N'
 */
export function grid(
  board: GridBoard,
  { slide = false }: { readonly slide?: boolean } = {},
): (row: Integer, column: Integer) => Position {
  const game = new GridGame(boardOf(board), slide);
  const { rows, columns } = game.board;
  const [rowName, columnName] = [phrase`${'grid'}, row`, phrase`${'grid'}, column`];
  const position = (row: Integer, column: Integer): Position => {
    const token: Token = [bounded(row, rowName, 1, rows) - 1, bounded(column, columnName, 1, columns) - 1];
    if (game.board.isBlocked(...token)) throw badInput('illegal-position', 'grid', onObstacle(row, column));
    return positionOf(game, [token]);
  };
  return withTables(position, { plane: game.plane() });
}

function readTokens(state: Arguments, board: Board): Token[] {
  const items = state.items();
  if (items.length === 0 || items.length % 2 === 1) state.fail(phrase`a row and a column for each token`, 'syntax');
  return Array.from({ length: items.length / 2 }, (_, i): Token => {
    const [row, column] = [items[2 * i].bounded(1, board.rows), items[2 * i + 1].bounded(1, board.columns)];
    if (board.isBlocked(row - 1, column - 1)) items[2 * i].refuse(onObstacle(row, column), 'illegal-position');
    return [row - 1, column - 1];
  });
}

export function gridEntry(): Entry {
  return {
    name: 'grid',
    title: phrase`Grid game`,
    syntax: 'grid[FILE](row,col,…), grid[FILE,slide](row,col,…)',
    rule: phrase`A token steps one cell down or right, avoiding obstacles; with slide it goes any distance.`,
    method: phrase`The mex rule from the bottom right corner, 32 cells at a time; bitsets of values for slides.`,
    limit: phrase`10^9 cells in any shape; about 10^8 with slide.`,
    example: 'grid[examples/maze.txt](1,1)',
    read(parameters) {
      const [name, variant] = parameters.count(1, 2, phrase`a file in square brackets, as in grid[maze.txt]`);
      if (variant && variant.text !== 'slide') variant.fail(phrase`${'"slide"'}`, 'syntax');
      const file = name.file();
      const board = file.board();
      const game = new GridGame(board, variant !== undefined, file);
      return { plane: game.plane(), position: state => positionOf(game, readTokens(state, board)) };
    },
  };
}
