// The arithmetic of the network. It runs in WebAssembly, several times as fast, and gives the same result on any machine.
import bytes from './generated/layer.json';

/** 16 MB, of which only what is used takes up memory. The fit uses most. */
const PAGES = 256;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;

const memory = new WebAssembly.Memory({ initial: PAGES });
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)), { network: { memory } });
const run = exports.layer as (...addresses: number[]) => void;
let used = 0;

/** Zeros that `layer` can reach. They are never given back. */
export function floats(length: number): Float32Array {
  const room = new Float32Array(memory.buffer, used, length);
  used += 64 * Math.ceil(room.byteLength / 64);
  return room;
}

/** A view of each row of a table. */
export const rowsOf = (table: Float32Array, width: number): Float32Array[] =>
  Array.from({ length: table.length / width }, (_, row) => table.subarray(row * width, (row + 1) * width));

/**
 * Sets `out` to `start` plus each row of `weights` times its input, but to no less than `least`. The inputs lie `step`
 * apart. All four arrays must come from `floats`, and the length of `out` must be a multiple of 32.
 */
export function layer(
  out: Float32Array,
  start: Float32Array,
  inputs: Float32Array,
  weights: Float32Array,
  least = -Infinity,
  step = 1,
): void {
  const first = weights.byteOffset;
  const end = first + weights.byteLength;
  run(out.byteOffset, start.byteOffset, out.byteLength, inputs.byteOffset, step * FLOAT, first, end, least);
}

export const ZEROS: Float32Array = floats(256);
/** As inputs, these add two rows or take the second from the first. Their last numbers add or take away one row. */
export const SUM: Float32Array = floats(2).fill(1);
export const DIFFERENCE: Float32Array = floats(2).fill(1).fill(-1, 1);
export const SIGNS: Float32Array[] = rowsOf(DIFFERENCE, 1);

export const addTo = (total: Float32Array, row: Float32Array): void => layer(total, total, SUM, row);
