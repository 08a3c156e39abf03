/** The lengths of a Chomp shape's rows from the top, none longer than the one above and none empty. */
export type Shape = readonly number[];

/** The shape with rows and columns exchanged, which has the same value. */
export function transposed(shape: Shape): Shape {
  let rows = shape.length;
  return Array.from({ length: shape[0] }, (_, column) => {
    while (shape[rows - 1] <= column) rows--;
    return rows;
  });
}

/** Numbers the shapes inside `bounds` in dictionary order. The empty one has rank 0. */
export class ShapeRanks {
  readonly bounds: Shape;
  /** Row by row, the one below the last included: `shorter(row, length)` for every length up to the longest plus 1. */
  readonly counts: Float64Array;
  private readonly width: number;

  constructor(bounds: Shape) {
    this.bounds = bounds;
    this.width = bounds[0] + 2;
    const counts = new Float64Array((bounds.length + 1) * this.width).fill(1, bounds.length * this.width + 1);
    for (let row = bounds.length - 1; row >= 0; row--) {
      for (let length = 0, at = row * this.width; length <= bounds[0]; length++, at++) {
        counts[at + 1] = counts[at] + (length <= bounds[row] ? counts[at + 1 + this.width] : 0);
      }
    }
    this.counts = counts;
  }

  /** How many ways there are to choose the rows from this one down. For row 0, the number of shapes. */
  tails(row: number): number {
    return this.shorter(row, this.width - 1);
  }

  /** Undefined for a shape that is not inside the bounds. */
  rankOf(shape: Shape): number | undefined {
    if (!shape.every((length, row) => length <= this.bounds[row])) return undefined;
    return shape.reduce((rank, length, row) => rank + this.shorter(row, length), 0);
  }

  /** The first `rows` lengths of the shape of this rank. */
  topOf(rank: number, rows: number): number[] {
    let rest = rank;
    return Array.from({ length: rows }, (_, row) => {
      let length = 0;
      while (this.shorter(row, length + 1) <= rest) length++;
      rest -= this.shorter(row, length);
      return length;
    });
  }

  /** How many of the `tails` start with a row shorter than `length`. */
  private shorter(row: number, length: number): number {
    return this.counts[row * this.width + length];
  }
}
