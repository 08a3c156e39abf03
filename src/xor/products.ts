// Many nim products at once, by the kernel.
import { Budget, type Limits } from '../core/budget.js';
import { unexpected } from '../core/errors.js';
import { nimLogarithms } from '../core/nim-arithmetic.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { BLOCK, XorKernel } from './packed.js';

/**
 * The nim product of each pair `left[i]`, `right[i]` of 64-bit numbers. O(n), and much faster than `nimProduct` on each.
 * @example nimProducts(BigUint64Array.of(8n, 2n), BigUint64Array.of(13n, 2n)) // 14n, 3n
 */
export function nimProducts(left: BigUint64Array, right: BigUint64Array, limits?: Limits): BigUint64Array {
  const total = left?.length;
  if (!(left instanceof BigUint64Array && right instanceof BigUint64Array) || right.length !== total) {
    throw unexpected(
      'wrong-type',
      'nimProducts',
      phrase`two BigUint64Arrays of one length`,
      phrase`${describe(left)} and ${describe(right)}`,
    );
  }
  const budget = new Budget(limits);
  const kernel = new XorKernel();
  const [log, exp] = [kernel.copy(nimLogarithms().log), kernel.copy(nimLogarithms().exp)];
  const [a, b] = [kernel.allocate(8 * BLOCK), kernel.allocate(8 * BLOCK)];
  const products = new BigUint64Array(total);
  for (let done = 0; done < total; done += BLOCK) {
    budget.check({ unit: phrase`products`, done, total });
    const count = Math.min(BLOCK, total - done);
    kernel.numbers(a, count).set(left.subarray(done, done + count));
    kernel.numbers(b, count).set(right.subarray(done, done + count));
    kernel.exports.multiply(log, exp, a, b, count);
    products.set(kernel.numbers(a, count), done);
  }
  return products;
}

function describe(argument: unknown): Phrase {
  return argument instanceof BigUint64Array ? phrase`one of length ${argument.length}` : phrase`something else`;
}
