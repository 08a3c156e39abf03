import type { Integer } from '../core/integers.js';
import { suitsTally, sumsOf } from './tally.js';

const MODULUS_MASK = 0xffff;

/** Figures on a run of values, gathered a chunk at a time. */
export class Summary {
  last: Integer = 0;
  max: Integer = -1;
  /** The index of the first largest value. */
  maxIndex = 0;
  zeros = 0;
  private count = 0;
  private sum = 0;
  private sumOfSums = 0;

  add(values: ArrayLike<Integer>): void {
    if (suitsTally(values)) this.addNarrow(values);
    else this.addAny(values);
    this.last = values[values.length - 1];
  }

  private addNarrow(values: Uint8Array | Uint16Array): void {
    for (const { chunk, largest, zeros, sum, sumOfSums } of sumsOf(values)) {
      if (largest > this.max) {
        this.max = largest;
        this.maxIndex = this.count + chunk.indexOf(largest);
      }
      this.zeros += zeros;
      this.sumOfSums = (this.sumOfSums + this.sum * chunk.length + sumOfSums) & MODULUS_MASK;
      this.sum = (this.sum + sum) & MODULUS_MASK;
      this.count += chunk.length;
    }
  }

  private addAny(values: ArrayLike<Integer>): void {
    let { max, zeros, sum, sumOfSums } = this;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (value > max) {
        max = value;
        this.maxIndex = this.count + i;
      }
      if (value === 0) zeros++;
      sum =
        (sum + (typeof value === 'number' ? value & MODULUS_MASK : Number(BigInt.asUintN(16, value)))) & MODULUS_MASK;
      sumOfSums = (sumOfSums + sum) & MODULUS_MASK;
    }
    Object.assign(this, { max, zeros, sum, sumOfSums });
    this.count += values.length;
  }

  /** Fletcher's two sums modulo 2^16, as eight hexadecimal digits. */
  get checksum(): string {
    return [this.sumOfSums, this.sum].map(half => half.toString(16).toUpperCase().padStart(4, '0')).join('');
  }
}
