import { Int32List } from './int32-list';

/**
 * Assigns consecutive ids, from 0, to distinct pairs of 32-bit integers in insertion order. An open-addressing hash
 * table with linear probing, which allocates no object per pair.
 */
export class PairIndex {
  readonly firsts = new Int32List();
  readonly seconds = new Int32List();
  /** Each slot holds a pair's id plus one, or 0 if it is empty. */
  private slots = new Int32Array(1024);

  get size(): number {
    return this.firsts.length;
  }

  /** Returns the id of the pair, or −1 if it was never added. */
  find(first: number, second: number): number {
    return this.slots[this.findSlot(first, second)] - 1;
  }

  /** Adds the pair if it is new, and returns its id. */
  add(first: number, second: number): number {
    const slot = this.findSlot(first, second);
    if (this.slots[slot]) return this.slots[slot] - 1;
    this.firsts.push(first);
    this.seconds.push(second);
    this.slots[slot] = this.size;
    if (2 * this.size > this.slots.length) {
      this.slots = new Int32Array(2 * this.slots.length);
      for (let id = 0; id < this.size; id++) {
        this.slots[this.findSlot(this.firsts.values[id], this.seconds.values[id])] = id + 1;
      }
    }
    return this.size - 1;
  }

  private findSlot(first: number, second: number): number {
    const { slots, firsts, seconds } = this;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      slot &= slots.length - 1;
      const id = slots[slot] - 1;
      if (id < 0 || (firsts.values[id] === first && seconds.values[id] === second)) return slot;
    }
  }
}
