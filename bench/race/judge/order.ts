// Puts the items of a `Set` or `Map` in a standard order, so that two of them can be compared item by item.

import { isReference, type Leaf, type Part, type Snapshot, type Value } from './snapshot.js';

const sortedParts = new WeakMap<Part, Value[]>();

export function sortedItems(part: Part, snapshot: Snapshot): Value[] {
  const known = sortedParts.get(part);
  if (known) return known;
  const items = Array.from(part.items ?? []);
  // The entry is stored before the items are visited, since a set may contain itself.
  sortedParts.set(part, items);
  return items.sort((a, b) => compareValues(a, b, snapshot));
}

/** Numbers, bigints and booleans sort together, since a result may give one value as any of them. */
function rankOf(value: Value): number {
  if (isReference(value)) return 4;
  if (value === undefined || value === null) return value === null ? 1 : 0;
  return typeof value === 'string' ? 3 : Number.isNaN(value) ? -1 : 2;
}

const compareLeaves = (a: NonNullable<Leaf>, b: NonNullable<Leaf>): number => (a < b ? -1 : a > b ? 1 : 0);

function contentOf(part: Part, snapshot: Snapshot): Value[] {
  const items = part.isUnordered ? sortedItems(part, snapshot) : Array.from(part.items ?? []);
  return items.concat([...(part.fields ?? [])].sort(([a], [b]) => compareLeaves(a, b)).flat());
}

function compareValues(first: Value, second: Value, snapshot: Snapshot): number {
  const pairs: [Value, Value][] = [[first, second]];
  const seen = new Set<number>();
  for (const [a, b] of pairs) {
    if (isReference(a) && isReference(b)) {
      const key = a.index * snapshot.parts.length + b.index;
      if (a.index === b.index || seen.has(key)) continue;
      seen.add(key);
      const [left, right] = [a, b].map(({ index }) => contentOf(snapshot.parts[index], snapshot));
      if (left.length !== right.length) return left.length - right.length;
      for (const [at, item] of left.entries()) pairs.push([item, right[at]]);
    } else {
      const order = rankOf(a) - rankOf(b) || compareLeaves((a as Leaf) ?? 0, (b as Leaf) ?? 0);
      if (order !== 0) return order;
    }
  }
  return 0;
}
