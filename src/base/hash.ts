/** A quick 32-bit hash, for spreading seeds and noticing changed bytes. It keeps no secrets. */
export function hash(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = bytes.length;
  let mixed = size;
  for (let i = 0; i < size; ) {
    const wide = i + 4 <= size;
    mixed = Math.imul(mixed ^ (wide ? view.getInt32(i, true) : view.getUint8(i)), 0x9e3779b1);
    mixed ^= mixed >>> 15;
    i += wide ? 4 : 1;
  }
  return mixed >>> 0;
}
