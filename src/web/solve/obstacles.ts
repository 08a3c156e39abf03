// Editing the obstacles of a grid by clicks. A click changes the file at once, and does not wait for the last one's answer.
import type { PageFile } from '../sandbox/worker.js';
import { type Store, withFiles } from '../state/store.js';
import { namesFile } from '../state/work.js';
import { useStateFor } from '../ui/hooks.js';

/** For each cell, whether it is blocked. */
export type Obstacles = readonly (readonly boolean[])[];

/** The editor of one grid. */
export interface GridEditor {
  /** Undefined unless the grid is being edited. */
  readonly obstacles: Obstacles | undefined;
  start(obstacles: Obstacles): void;
  stop(): void;
  flip(row: number, column: number): void;
}

export interface ObstacleEditor {
  readonly isOn: boolean;
  /** Undefined for a game that was read from no file. */
  of(game: string): GridEditor | undefined;
}

const textOf = (obstacles: Obstacles): string =>
  obstacles.map(row => `${row.map(isBlocked => (isBlocked ? '#' : '.')).join('')}\n`).join('');

/** Editing ends when the position changes, or anything else changes the file. */
export function useObstacleEditor({ state, update }: Store, files: readonly PageFile[]): ObstacleEditor {
  type Draft = Pick<PageFile, 'name' | 'text'> & { readonly obstacles: Obstacles };
  const [last, setDraft] = useStateFor<Draft | undefined>(state.position, undefined);
  const draft = files.some(({ name, text }) => name === last?.name && text === last.text) ? last : undefined;
  const editorOf = ({ name, text }: PageFile): GridEditor => ({
    obstacles: draft?.name === name ? draft.obstacles : undefined,
    start: obstacles => setDraft({ name, text, obstacles }),
    stop: () => setDraft(undefined),
    flip(row, column) {
      if (!draft) return;
      const obstacles = draft.obstacles.with(row, draft.obstacles[row].with(column, !draft.obstacles[row][column]));
      setDraft({ name, text: textOf(obstacles), obstacles });
      update({ files: withFiles(state, { [name]: textOf(obstacles) }) });
    },
  });
  return {
    isOn: draft !== undefined,
    of(game) {
      const file = files.find(({ name }) => namesFile(game, name));
      return file && editorOf(file);
    },
  };
}
