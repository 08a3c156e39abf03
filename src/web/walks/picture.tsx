// A weighted graph with one route marked on it.
import type { VNode } from 'preact';
import { Edge, GraphFrame, middleOf, placedAt, vertexSizes } from '../graph/frame.js';
import type { GraphLayout } from '../graph/layout.js';
import { t } from '../language.js';
import { abridged } from '../numbers.js';
import { classes } from '../ui/controls.js';
import type { DrawnGraph, Route } from './jobs.js';

interface Props {
  readonly graph: DrawnGraph;
  readonly ends: readonly string[];
  readonly route: Route | undefined;
  /** What the picture shows, for a screen reader. */
  readonly label: string;
}

export function WalkPicture({ graph: { names, edges }, ends, route, label }: Props): VNode {
  const sizes = vertexSizes(names.map(name => ({ name })));
  const outline = {
    directed: false,
    isLabelled: true,
    ground: [],
    sizes,
    edges: edges.map(([from, to]) => [from, to] as const),
  };
  const crossings = edges.map((_, i) => route?.steps.filter(({ edge }) => edge === i + 1).length ?? 0);
  const looks = crossings.map(count => ({ winning: count === 1, doubled: count === 2 }));
  const draw = ({ size, curves, centres }: GraphLayout): VNode => (
    <div role="img" aria-label={label}>
      <svg width={size[0]} height={size[1]} aria-hidden="true">
        {curves.map((curve, i) => (
          <Edge key={i} look={classes('edge', looks[i])} curve={curve} />
        ))}
      </svg>
      {curves.map(
        ({ points }, i) =>
          points.length > 0 && (
            <span key={i} class={classes('weight', looks[i])} style={placedAt(middleOf(points))}>
              {abridged(edges[i][2])}
            </span>
          ),
      )}
      {names.map((name, i) => (
        <span
          key={name}
          class={classes('vertex', { occupied: ends.includes(name) })}
          style={{ ...placedAt(centres[i]), width: `${sizes[i][0]}px` }}
        >
          <bdi title={name}>{name}</bdi>
        </span>
      ))}
    </div>
  );
  return (
    <div class="figure">
      <GraphFrame outline={outline} focus={names.indexOf(ends[0])} children={draw} />
      <div class="legend">
        <span>
          <i class="thick" />
          {t`Crossed once`}
        </span>
        {crossings.includes(2) && (
          <span>
            <i class="thick doubled" />
            {t`Crossed twice, so it cancels`}
          </span>
        )}
      </div>
    </div>
  );
}
