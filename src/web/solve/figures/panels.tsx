import type { VNode } from 'preact';
import { t } from '../../language.js';
import { grouped } from '../../numbers.js';
import type { GridEditor, ObstacleEditor } from '../obstacles.js';
import type { Figure, Scene } from '../scene/scene.js';
import { BoardFigure } from './board.js';
import { GraphFigure } from './graph.js';
import { Heaps, Row, Stairs, Strip } from './piles.js';

function AnyFigure({
  figure,
  ...editing
}: {
  figure: Figure;
  editor: GridEditor | undefined;
  isFresh: boolean;
}): VNode {
  switch (figure.kind) {
    case 'heaps':
      return <Heaps {...(figure as Figure<'heaps'>)} />;
    case 'row':
      return <Row {...(figure as Figure<'row'>)} />;
    case 'stairs':
      return <Stairs {...figure} />;
    case 'coins':
    case 'heads':
      return <Strip {...figure} />;
    case 'board':
      return <BoardFigure board={figure} {...editing} />;
    case 'graph':
      return <GraphFigure {...figure} />;
    default:
      return <code class="state">{figure.text}</code>;
  }
}

interface Props {
  readonly scene: Scene;
  readonly editor: ObstacleEditor;
  readonly isFresh: boolean;
}

export function Panels({ scene: { panels, over }, editor, isFresh }: Props): VNode {
  return (
    <>
      {panels.map(({ game, figures, hidden }, i) => (
        <div key={i} class="panel">
          {panels.length > 1 && <h3>{game}</h3>}
          {figures.map((figure, j) => (
            <AnyFigure key={j} figure={figure} editor={editor.of(game)} isFresh={isFresh} />
          ))}
          {hidden > 0 && <p class="note">{t`${grouped(hidden)} more are not drawn.`}</p>}
          {editor.of(game)?.obstacles ? (
            <p class="note">{t`Click a cell to block it, or to free it.`}</p>
          ) : (
            !over && <p class="note">{instructionFor(figures[0])}</p>
          )}
        </div>
      ))}
    </>
  );
}

/** How to make a move on a figure. */
function instructionFor(figure: Figure): string | undefined {
  const token = t`Click where the token should go. If several can go there, click the token first.`;
  const turn = t`Click each coin that the move turns.`;
  switch (figure.kind) {
    case 'heaps':
      return figure.piles.length > 1
        ? t`Click a counter to take it and those after it, then one in each other heap that the move takes from.`
        : t`Click a counter to take it and those after it.`;
    case 'row':
      return t`Click the first and the last pin to take, or a gap to split the row.`;
    case 'stairs':
      return t`Click a counter to move it, and those above it, one step down.`;
    case 'coins':
      return t`Click the square that a coin should slide to.`;
    case 'heads':
      return turn;
    case 'graph':
      return {
        walk: token,
        take: t`Click a vertex to take it.`,
        pair: t`Click both ends of an edge to take them.`,
        cut: t`Click the scissors on an edge to cut it.`,
        lower: t`Click a vertex to move counters from it towards the root.`,
      }[figure.action];
    case 'board':
      return {
        grid: token,
        cram: t`Click two neighbouring cells to cover them.`,
        chomp: t`Click a square to eat it, with all below it and to its right.`,
        queens: t`Click a free square to place a queen.`,
        coins: turn,
      }[figure.style];
    default:
      return undefined;
  }
}
