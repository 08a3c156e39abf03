import { Fragment, type VNode } from 'preact';
import type { Cell } from '../../../core/picture.js';
import { t } from '../../language.js';
import { grouped } from '../../numbers.js';
import { Button, classes } from '../../ui/controls.js';
import type { GridEditor } from '../obstacles.js';
import { type Figure, spot } from '../scene/scene.js';
import { Spot } from './spots.js';

type Board = Figure<'board'>;

function wordFor(cell: Cell, style: Board['style']): string {
  const blocked = { grid: t`obstacle`, cram: t`covered`, chomp: t`eaten`, queens: t`attacked`, coins: t`empty` };
  return {
    free: style === 'coins' ? t`tails` : t`free`,
    losing: t`losing cell`,
    blocked: blocked[style],
    token: style === 'queens' ? t`queen` : t`token`,
    poison: t`poison`,
    head: t`heads`,
  }[cell];
}

function contentOf(cell: Cell, style: Board['style'], tokens: readonly number[]): VNode | string | undefined {
  if (style === 'coins')
    return <span class={cell === 'head' ? 'coin' : 'coin tails'}>{cell === 'head' ? t`H` : t`T`}</span>;
  if (cell === 'token') return style === 'queens' ? '♛' : <span class="token">{tokens.join()}</span>;
  if (cell === 'losing') return '0';
  return cell === 'poison' ? '✕' : undefined;
}

/** Which half of a domino covers the cell, if one that was played does. */
function halfAt({ style, played }: Board, row: number, column: number): string {
  for (const [a, b, c, d] of style === 'cram' ? played : []) {
    const other = a === row && b === column ? [c, d] : c === row && d === column ? [a, b] : undefined;
    if (!other) continue;
    if (other[0] === row) return other[1] > column ? 'left' : 'right';
    return other[0] > row ? 'upper' : 'lower';
  }
  return '';
}

interface Props {
  readonly board: Board;
  /** Given where the board comes from a file. */
  readonly editor: GridEditor | undefined;
  /** Whether the board is that of the present text. While obstacles are edited, it may lag behind them. */
  readonly isFresh: boolean;
}

export function BoardFigure({ board, editor, isFresh }: Props): VNode {
  const { id, style, corner, size, tokens } = board;
  const cells =
    editor?.obstacles && !isFresh
      ? editor.obstacles.map(row => row.map((isBlocked): Cell => (isBlocked ? 'blocked' : 'free')))
      : board.cells;
  const columns = cells[0]?.length ?? 0;
  const whole = cells.length === size[0] && columns === size[1];
  const editable = editor !== undefined && whole && style === 'grid';
  const editing = editable && editor.obstacles !== undefined;
  const toggle = (): void =>
    editing ? editor.stop() : editor?.start(cells.map(row => row.map(cell => cell === 'blocked')));

  const cellAt = (mark: Cell, i: number, j: number): VNode => {
    const [row, column] = [corner[0] + i, corner[1] + j];
    const here = tokens.flatMap((token, k) => (token[0] === row && token[1] === column ? [k + 1] : []));
    const cell = here.length > 0 && mark !== 'blocked' ? 'token' : mark;
    const half = halfAt(board, row, column);
    return (
      <Spot
        key={column}
        name={spot(id, row, column)}
        look={classes('cell', { [`is-${cell}`]: true, half, [half]: half })}
        label={t`Row ${row}, column ${column}: ${wordFor(cell, style)}`}
        onClick={editing ? () => editor.flip(i, j) : undefined}
      >
        {contentOf(cell, style, tokens.length > 1 ? here : [])}
      </Spot>
    );
  };

  return (
    <div class="figure">
      <div class="scroll">
        <div class={`board ${style}`} style={{ '--columns': columns }}>
          <small />
          {cells[0]?.map((_, j) => (
            <small key={j} aria-hidden="true">
              {corner[1] + j}
            </small>
          ))}
          {cells.map((marks, i) => (
            <Fragment key={corner[0] + i}>
              <small aria-hidden="true">{corner[0] + i}</small>
              {marks.map((mark, j) => cellAt(mark, i, j))}
            </Fragment>
          ))}
        </div>
      </div>
      <div class="legend">
        {!whole && <span>{t`Part of a board of ${grouped(size[0])} × ${grouped(size[1])}`}</span>}
        {cells.some(marks => marks.includes('losing')) && (
          <span>
            <i class="cell is-losing">0</i>
            {t`A lone token here loses for the player to move`}
          </span>
        )}
        {editable && <Button icon="edit" label={t`Edit obstacles`} pressed={editing} onClick={toggle} />}
      </div>
    </div>
  );
}
