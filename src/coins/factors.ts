// The definition of the nim product promises that each value below x ⊗ y is x ⊗ y ⊕ (x ⊕ x′) ⊗ (y ⊕ y′) for some x′ < x
// and y′ < y. This finds them without a search over x′, by descending the subfields: the numbers below F² are a·F ⊕ b
// with a and b below F, and F ⊗ F = F ⊕ F/2.
import type { Budget } from '../core/budget.js';
import { bitLength } from '../core/integers.js';
import { nimProduct, nimQuotient } from '../core/nim-arithmetic.js';
import { Echelon, leadingBit } from '../xor/echelon.js';

type Factors = readonly [bigint, bigint];

/** A root of u ⊗ u ⊕ s ⊗ u = t below 2^bits, if there is one. The left side is linear over GF(2). */
function quadraticRoot(s: bigint, t: bigint, bits: bigint, budget: Budget): bigint | undefined {
  const images = new Echelon();
  const kept: bigint[] = [];
  budget.require(Number(bits) ** 2 / 2, 'factoring a nim product');
  for (let u = 1n; u >> bits === 0n; u <<= 1n) {
    budget.check();
    if (images.add(nimProduct(u, u ^ s, budget.limits))) kept.push(u);
  }
  return images.express(t)?.reduce((root, index) => root ^ kept[index], 0n);
}

/**
 * Both factors have a high half. With those chosen, and q their product, the cross terms u and v of the full product
 * have a known sum and a known product. About half of all choices give a quadratic that has roots.
 */
function factorsAbove(tops: Factors, [high, low]: Factors, bits: bigint, budget: Budget): Factors {
  const times = (a: bigint, b: bigint): bigint => nimProduct(a, b, budget.limits);
  for (let a = tops[0]; a < 2n * tops[0]; a++) {
    for (let b = tops[1]; b < 2n * tops[1]; b++) {
      const q = times(a, b);
      const u = quadraticRoot(high ^ q, times(q, low ^ times(q, 1n << (bits - 1n))), bits, budget);
      if (u === undefined) continue;
      return [
        (a << bits) | nimQuotient(u, b, budget.limits),
        (b << bits) | nimQuotient(u ^ high ^ q, a, budget.limits),
      ];
    }
  }
  throw new Error('a nim product has no factors with the leading bits that its definition promises');
}

/** Factors of `product` with these leading bits, whose own product must have the leading bit of `product`. */
function factorsWithTops([left, right]: Factors, product: bigint, budget: Budget): Factors {
  if (left < right) {
    const [b, a] = factorsWithTops([right, left], product, budget);
    return [a, b];
  }
  if (right === 1n) return [product, 1n];
  const bits = leadingBit(BigInt(bitLength(left) - 1));
  const [high, low] = [product >> bits, BigInt.asUintN(Number(bits), product)];
  if (right >> bits > 0n) return factorsAbove([left >> bits, right >> bits], [high, low], bits, budget);
  const [a, b] = factorsWithTops([left >> bits, right], high, budget);
  return [(a << bits) | nimQuotient(low, b, budget.limits), b];
}

/** A bit of x whose product with y has the wanted bit, given that x ⊗ y has it. */
function bitGiving(wanted: bigint, x: bigint, y: bigint, budget: Budget): bigint {
  for (let rest = x; ; rest &= rest - 1n) {
    budget.check();
    if (nimProduct(rest & -rest, y, budget.limits) & wanted) return rest & -rest;
  }
}

/** Numbers a and b with a ⊗ b = change, x ⊕ a < x and y ⊕ b < y. x ⊗ y must have the leading bit of `change`. */
export function loweringFactors(x: bigint, y: bigint, change: bigint, budget: Budget): Factors {
  const left = bitGiving(leadingBit(change), x, y, budget);
  return factorsWithTops([left, bitGiving(leadingBit(change), y, left, budget)], change, budget);
}
