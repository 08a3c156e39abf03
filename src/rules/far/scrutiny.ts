// Chooses the sizes beyond the table at which a formula must obey the rule.

import type { Budget } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import { Undefined } from '../../pattern/evaluate.js';
import { ascending } from '../../pattern/numbers.js';
import { attempt } from '../discovery/clock.js';
import { BRISK_CALL, type CallLadder, LAST_FOR_ROUNDING } from './call-ladder.js';
import type { Probe, Prober } from './probe.js';

/** What is known of a user's rule besides its table. */
export interface Outlook<Kind> {
  readonly ladder: CallLadder;
  /** Ascending. */
  readonly constants: readonly bigint[];
  /** Sizes at which some formula has failed. The rule does something new there, so the next one is tried there first. */
  readonly suspects: Set<bigint>;
  prober(formula: Kind): Prober;
}

type Bounds = Pick<Outlook<never>, 'ladder' | 'constants' | 'suspects'>;

export interface Standing {
  /** A size at which the formula and the rule disagree. */
  readonly failsAt?: bigint;
  /** The size before one of the rule's constants, at which the formula could not be tested. */
  readonly validTo?: bigint;
}

/** The work is counted in options. These times only bound a formula that is slow to evaluate. */
const [CONSTANTS_SECONDS, SWEEP_SECONDS] = [3, 2];
const [AT_CONSTANT, AROUND_CONSTANTS, OUTWARDS, AT_ROUND_SIZES] = [1_100_000, 200_000, 150_000, 50_000];
const LAST_FOR_BIGINTS = 18_446_744_073_709_551_616n;
/** Sizes in each octave, in 64ths of its start. */
const SHARES = [64n, 80n, 96n, 120n];
const SHIFTS = [0n, 1n, -1n, 2n];
const ROUND_BASES = [3, 10];
const MULTIPLES = [1n, 2n, 3n, 4n, 5n];
/** Of a rule with many constants, only so many of the largest are multiplied together. */
const MOST_PAIRED = 6;

export function lastTested({ reach }: CallLadder): bigint {
  return reach === undefined ? LAST_FOR_BIGINTS : least(reach, LAST_FOR_ROUNDING);
}

function* octaves(after: number, last: bigint): Generator<bigint> {
  for (let octave = 2n ** BigInt(Math.floor(Math.log2(after))); octave <= last; octave *= 2n) yield octave;
}

function roundSizes(octave: bigint): bigint[] {
  const powers = ROUND_BASES.map(base => BigInt(base) ** BigInt(octave.toString(base).length));
  return [...SHARES.map(share => (octave * share) / 64n), ...powers.filter(size => size < 2n * octave)];
}

const around = (sizes: readonly bigint[]): bigint[] => sizes.flatMap(size => SHIFTS.map(shift => size + shift));

/** A fault of the rule refutes nothing: it may be written for small heaps only, with a sieve of fixed size, say. */
export function tryProbe(probe: Prober, size: bigint, mostOptions: number, budget: Budget): Probe {
  try {
    return probe(size, mostOptions, budget);
  } catch (error) {
    if (error instanceof Undefined) return { verdict: 'fails', cost: 0 };
    if (error instanceof InputError) return { verdict: 'holds', cost: 1 };
    throw error;
  }
}

/**
 * Tests a formula at the rule's constants, and then all the way out. `edges` gives the sizes in an octave at which the
 * formula itself says that something happens.
 */
export function scrutinise(
  probe: Prober,
  edges: (from: bigint, to: bigint) => bigint[],
  bounds: Bounds,
  checkedTo: number,
  budget: Budget,
): Standing {
  const { ladder, constants, suspects } = bounds;
  const sweep = (sizes: Iterable<bigint>, options: number): bigint | undefined =>
    attempt(budget, SWEEP_SECONDS, short => {
      let spare = options;
      for (const size of sizes) {
        if (size <= checkedTo || !ladder.isQuick(size, short, BRISK_CALL)) continue;
        short.check();
        const { verdict, cost } = tryProbe(probe, size, spare, short);
        if (verdict === 'fails') return size;
        spare -= cost;
        if (spare <= 0) break;
      }
      return undefined;
    });
  const last = lastTested(ladder);
  function* eachOctave(sizesIn: (octave: bigint) => bigint[]): Generator<bigint> {
    for (const octave of octaves(checkedTo, last)) {
      if (!ladder.isQuick(octave, budget, BRISK_CALL)) return;
      yield* sizesIn(octave);
    }
  }
  const paired = constants.slice(-MOST_PAIRED);
  const products = paired.flatMap((a, i) => [...MULTIPLES, ...paired.slice(i)].map(b => a * b));
  const isFailure = (size: bigint): boolean =>
    attempt(budget, CONSTANTS_SECONDS, short => tryProbe(probe, size, AT_CONSTANT, short))?.verdict === 'fails';
  const failsAt =
    [...suspects].find(isFailure) ??
    sweep(
      eachOctave(octave => [octave + octave / 3n]),
      OUTWARDS,
    ) ??
    sweep(around(ascending(products).filter(size => size <= last)), AROUND_CONSTANTS) ??
    sweep(
      eachOctave(octave => around([...edges(octave, 2n * octave), ...roundSizes(octave)])),
      AT_ROUND_SIZES,
    );
  const standing = failsAt === undefined ? atConstants(probe, bounds, checkedTo, budget) : { failsAt };
  if (standing.failsAt !== undefined) suspects.add(standing.failsAt);
  return standing;
}

/** The formula is trusted past a constant only if it was seen to hold there. */
function atConstants(probe: Prober, { ladder, constants }: Bounds, checkedTo: number, budget: Budget): Standing {
  const ahead = constants.filter(constant => constant >= checkedTo);
  let passed = 0;
  const failsAt = attempt(budget, CONSTANTS_SECONDS, short => {
    for (const constant of ahead) {
      for (const size of [constant, constant + 1n]) {
        const callability = ladder.callability(size, short);
        if (callability === 'slow') return undefined;
        const verdict = callability === 'faulty' ? 'holds' : tryProbe(probe, size, AT_CONSTANT, short).verdict;
        if (verdict !== 'holds') return verdict === 'fails' ? size : undefined;
      }
      passed++;
    }
    return undefined;
  });
  if (failsAt !== undefined) return { failsAt };
  return passed < ahead.length ? { validTo: ahead[passed] - 1n } : {};
}
