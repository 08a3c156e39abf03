// What the threads share. The kernel has no static data, which every new thread would write afresh.

/** u32: counts the openings and closings of questions, so it is odd while one is open. */
export const QUESTION: usize = 64;
/** i32 and u64: the value and the position that the open question is about. */
export const QUESTION_WANTED: usize = 68;
export const QUESTION_KEY: usize = 72;
/** u32: the helpers that may be using the rules and the table. */
export const AT_WORK: usize = 80;
/** u32: counts the dismissals. A helper returns when this changes. */
export const SHIFT: usize = 84;
/** u32: the address of the table. */
export const TABLE: usize = 128;
/** u32: the number of buckets, less 1. */
export const BUCKET_MASK: usize = 132;
/** u32: the cells in a row of the Cram board; 0 when the game is a graph. */
export const STRIDE: usize = 136;
/** u32: 1 if a move in the graph takes an edge's ends, and 0 if it takes a vertex and its neighbours. */
export const TAKES_EDGES: usize = 140;
/** u32: the address of the symmetry table of the Cram board. */
export const IMAGES: usize = 144;
/** u32: the slots in use. Each thread adds its share now and then. */
export const FILLED: usize = 192;
/** u64: the positions expanded, counted likewise. */
export const EXPANDED: usize = 200;
/** 64 × u64: the neighbours of each vertex of the graph. */
export const NEIGHBOURS: usize = 1024;
/** CLAIM_COUNT × u64: see claims.ts. */
export const CLAIMS: usize = 16384;

export const CLAIM_COUNT: u32 = 4096;

// @inline
export function hash(key: u64): u32 {
  const mixed = key * 0x9e3779b97f4a7c15;
  return u32(((mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9) >> 32);
}

// @inline
export function count(bits: u64): i32 {
  return i32(popcnt(bits));
}
