// Heaps, rows, stairs and strips of coins.
import { Fragment, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../language.js';
import { abridged, sequence } from '../../numbers.js';
import { classes } from '../../ui/controls.js';
import { type Figure, type Pile, spot } from '../scene/scene.js';
import { Spot, SpotContext } from './spots.js';

/** A larger size is written above its counters. */
const LARGEST_BESIDE = 99_999n;

/** The numbers of the counters that are drawn. */
function countersOf({ size, hidden }: Pile): bigint[] {
  return sequence(Number(size - hidden), 1).map(i => hidden + BigInt(i));
}

function PileLine({ pile, children }: { pile: Pile; children: VNode[] }): VNode {
  return (
    <div class={classes('pile', { large: pile.size > LARGEST_BESIDE })}>
      <div class="caption">
        <span>{t`Heap ${pile.place}`}</span>
        <b>{abridged(pile.size)}</b>
      </div>
      <div class="counters">
        {pile.hidden > 0n && <span class="more">…</span>}
        {children}
      </div>
    </div>
  );
}

export function Heaps({ id, piles }: Figure<'heaps'>): VNode {
  return (
    <>
      {piles.map(pile => (
        <PileLine key={pile.place} pile={pile}>
          {countersOf(pile).map(counter => (
            <Spot
              key={String(counter)}
              name={spot(id, pile.place, counter)}
              look="counter"
              label={t`Take ${pile.size - counter + 1n} from heap ${pile.place}`}
            />
          ))}
        </PileLine>
      ))}
    </>
  );
}

export function Row({ id, piles: [pile] }: Figure<'row'>): VNode {
  const { playable } = useContext(SpotContext);
  const { place } = pile;
  return (
    <PileLine pile={pile}>
      {countersOf(pile).map(pin => (
        <Fragment key={String(pin)}>
          <Spot name={spot(id, place, pin)} look="pin" label={t`Heap ${place}, pin ${pin}`} />
          {playable.has(spot(id, place, 'gap', pin)) && (
            <Spot name={spot(id, place, 'gap', pin)} look="gap" label={t`Split heap ${place} after pin ${pin}`} />
          )}
        </Fragment>
      ))}
    </PileLine>
  );
}

export function Stairs({ id, piles, floor }: Figure<'stairs'>): VNode {
  return (
    <div class="scroll">
      <div class="stairs">
        {piles.map(pile => (
          <div key={pile.place} class="stair" style={{ '--rise': pile.place - 1 }}>
            <div class="counters">
              {pile.hidden > 0n && <span class="more">⋮</span>}
              {countersOf(pile).map(counter => (
                <Spot
                  key={String(counter)}
                  name={spot(id, pile.place, counter)}
                  look="counter"
                  label={t`Move ${pile.size - counter + 1n} down from step ${pile.place}`}
                />
              ))}
            </div>
            <div class="caption">
              <b>{abridged(pile.size)}</b>
              <span>{floor && pile.place === 1 ? t`Floor` : t`Step ${pile.place}`}</span>
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

export function Strip({ id, kind, length, squares }: Figure<'coins' | 'heads'>): VNode {
  const labelOf = (square: number, on: boolean): string => {
    if (kind === 'coins') return on ? t`Square ${square}: coin` : t`Square ${square}: empty`;
    return on ? t`Coin ${square}: heads` : t`Coin ${square}: tails`;
  };
  return (
    <div class="strip">
      {sequence(length, 1).map(square => {
        const on = squares.includes(square);
        return (
          <div key={square}>
            <Spot name={spot(id, square)} look="cell" label={labelOf(square, on)}>
              {(on || kind === 'heads') && (
                <span class={classes('coin', { tails: !on })}>{kind === 'heads' && (on ? t`H` : t`T`)}</span>
              )}
            </Spot>
            <small aria-hidden="true">{square}</small>
          </div>
        );
      })}
    </div>
  );
}
