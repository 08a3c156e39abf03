// The clickable parts of a drawing. The whole drawing is one stop for Tab, and the arrow keys move within it.
import { type ComponentChildren, type CSSProperties, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../ui/controls.js';

/** What the spots of a drawing show, and where their clicks go. */
interface SpotState {
  readonly playable: ReadonlySet<string>;
  readonly picked: readonly string[];
  /** Those that make a gesture together with the picked ones. */
  readonly next: ReadonlySet<string>;
  readonly hinted: readonly string[];
  onPick(spot: string): void;
  onClear(): void;
}

export const SpotContext = createContext<SpotState>(undefined as never);

interface SpotProps {
  readonly name: string;
  readonly label: string;
  readonly look: string;
  readonly style?: CSSProperties;
  readonly children?: ComponentChildren;
  /** If given, a click calls this and picks no spot. */
  readonly onClick?: () => void;
}

export function Spot({ name, label, look, style, children, onClick }: SpotProps): VNode {
  const spots = useContext(SpotContext);
  const playable = onClick !== undefined || spots.playable.has(name);
  const picked = spots.picked.includes(name);
  return (
    <button
      type="button"
      class={classes(`spot ${look}`, {
        playable,
        picked,
        next: spots.next.has(name),
        hinted: spots.hinted.includes(name),
      })}
      style={style}
      aria-label={label}
      aria-disabled={!playable}
      aria-pressed={picked || undefined}
      onClick={onClick ?? (() => spots.onPick(name))}
    >
      {children}
    </button>
  );
}

const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In a graph, the arrows may find no way to a spot. These keys visit every playable one. */
const PAGE_KEYS: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };
/** In finding the nearest spot in a direction, distance to the side counts this many times. */
const SIDEWAYS_COST = 3;

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function neighbour(from: Element, spots: readonly HTMLElement[], [dx, dy]: readonly number[]): HTMLElement | undefined {
  const [x, y] = centreOf(from);
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const spot of spots) {
    const [toX, toY] = centreOf(spot);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const cost = ahead + SIDEWAYS_COST * Math.abs((toX - x) * dy - (toY - y) * dx);
    if (ahead > 1 && cost < least) [best, least] = [spot, cost];
  }
  return best;
}

function nextPlayable(from: Element, spots: readonly HTMLElement[], turn: number): HTMLElement | undefined {
  const ring = spots.filter(spot => spot === from || spot.matches('.playable'));
  return ring.at((ring.indexOf(from as HTMLElement) + turn) % ring.length);
}

interface DrawingProps {
  readonly label: string;
  readonly spots: SpotState;
  readonly children: ComponentChildren;
  /** The other ways to make a move. If the one that has the focus goes away, the drawing takes it. */
  readonly controls: ComponentChildren;
}

export function Drawing({ label, spots, children, controls }: DrawingProps): VNode {
  const root = useRef<HTMLFieldSetElement>(null);
  const focused = useRef<Element | null>(null);
  const all = (): HTMLElement[] => [...(root.current?.querySelectorAll<HTMLElement>('.spot') ?? [])];

  const placeTabStop = (): void => {
    const present = all();
    const stop =
      present.find(spot => spot === focused.current) ?? present.find(spot => spot.matches('.playable')) ?? present[0];
    for (const spot of present) spot.tabIndex = spot === stop ? 0 : -1;
    // A move may take away the very spot or button that made it.
    const lost = focused.current?.isConnected === false && document.activeElement === document.body;
    if (lost) (stop ?? root.current)?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    placeTabStop();
    const observer = new MutationObserver(placeTabStop);
    if (root.current) observer.observe(root.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') spots.onClear();
    const [direction, turn, from] = [ARROWS[event.key], PAGE_KEYS[event.key], event.target as Element];
    if (!(direction || turn) || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    (direction ? neighbour(from, all(), direction) : nextPlayable(from, all(), turn))?.focus();
  };
  const onFocusIn = ({ target }: FocusEvent): void => {
    focused.current = target as Element;
    placeTabStop();
  };
  return (
    <div class="stack" onFocusIn={onFocusIn}>
      <fieldset ref={root} class="drawing" tabIndex={-1} aria-label={label} onKeyDown={onKeyDown}>
        <SpotContext.Provider value={spots}>{children}</SpotContext.Provider>
      </fieldset>
      {controls}
    </div>
  );
}
