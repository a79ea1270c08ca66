// A snapshot is a copy of a value that can be sent to another process, and that later calls cannot change.
//
// It is a flat list with one part for each object, so its size follows the number of objects, however deeply they are
// nested and however many references they share.

import { isThenable } from '../../timing/sampler.js';

export type Leaf = string | number | bigint | boolean | null | undefined;

/** An object, as its index in the snapshot's parts. */
export interface Reference {
  readonly index: number;
}

export type Value = Leaf | Reference;

export interface Part {
  /** The items of any collection. Those of a `Map` are pairs. */
  readonly items?: ArrayLike<Value>;
  readonly isUnordered?: boolean;
  readonly fields?: ReadonlyMap<string, Value>;
  /** What the object is, if its content cannot be read whole. */
  readonly hidden?: string;
}

export interface Snapshot {
  readonly root: Value;
  readonly parts: readonly Part[];
}

export const isReference = (value: Value): value is Reference => typeof value === 'object' && value !== null;

/** For each prototype seen so far, whether its objects may hold more than their own fields and items show. */
const hidingPrototypes = new Map<object | null, boolean>(
  [null, ...[Object, Array, Map, Set].map(({ prototype }) => prototype)].map((prototype) => [prototype, false]),
);

function hasHiddenState(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  const known = hidingPrototypes.get(prototype);
  if (known !== undefined) return known;
  const source = Object.hasOwn(prototype, 'constructor') ? String(prototype.constructor) : '[native code]';
  // Built-in classes, #fields and getters all keep state out of sight. An object with `free` is an address in wasm.
  const isHiding =
    /\[native code\]|[\s.;{}]#[\p{L}_$]/u.test(source) ||
    Object.entries(Object.getOwnPropertyDescriptors(prototype)).some(
      ([name, { get }]) => get || name === 'free' || name === 'isDeleted',
    ) ||
    hasHiddenState(prototype);
  hidingPrototypes.set(prototype, isHiding);
  return isHiding;
}

/** Listing the keys of a typed array makes a string for each item, so a longer one is not searched for fields. */
const LONGEST_WITH_FIELDS = 100_000;

function fieldKeysOf(object: object): PropertyKey[] {
  if (ArrayBuffer.isView(object)) {
    const { length = 0 } = object as Partial<Uint8Array>;
    return length > LONGEST_WITH_FIELDS ? [] : Reflect.ownKeys(object).slice(length);
  }
  const keys = Reflect.ownKeys(object);
  return Array.isArray(object) ? keys.slice(keys.lastIndexOf('length') + 1) : keys;
}

function itemsOf(object: object, toValue: (item: unknown) => Value): ArrayLike<Value> | undefined {
  if (object instanceof ArrayBuffer) return new Uint8Array(object).slice();
  if (object instanceof DataView) return new Uint8Array(object.buffer, object.byteOffset, object.byteLength).slice();
  if (ArrayBuffer.isView(object)) return Uint8Array.prototype.slice.call(object);
  if (!(Array.isArray(object) || object instanceof Map || object instanceof Set)) return undefined;
  const items = Array.from(object as unknown[], toValue);
  // A typed array is far quicker to send.
  return items.length > 100 && items.every((item) => typeof item === 'number') ? Float64Array.from(items) : items;
}

function partOf(object: unknown, toValue: (item: unknown) => Value): Part {
  if (typeof object !== 'object' || object === null) return { hidden: `a ${typeof object}` };
  if (isThenable(object)) return { hidden: 'a promise' };
  const isBinary = object instanceof ArrayBuffer || ArrayBuffer.isView(object);
  if (!isBinary && hasHiddenState(object)) return { hidden: 'an object with hidden state' };
  const fields = new Map<string, Value>();
  for (const key of fieldKeysOf(object)) {
    const { get, enumerable, value } = Object.getOwnPropertyDescriptor(object, key) ?? {};
    // The timing never calls a getter, so any work in it would be free.
    if (get) return { hidden: `a getter, ${String(key)}` };
    if (typeof key !== 'string' || !enumerable) return { hidden: 'an object with hidden state' };
    fields.set(key, toValue(value));
  }
  const items = itemsOf(object, toValue);
  return {
    ...(items && { items }),
    ...((object instanceof Map || object instanceof Set) && { isUnordered: true }),
    ...(fields.size > 0 && { fields }),
  };
}

export function snapshotOf(value: unknown): Snapshot {
  const references = new Map<unknown, Reference>();
  function toValue(item: unknown): Value {
    if (item instanceof Date) return item.getTime();
    if (Object(item) !== item && typeof item !== 'symbol') return item as Leaf;
    if (!references.has(item)) references.set(item, { index: references.size });
    return references.get(item);
  }
  const root = toValue(value);
  const parts: Part[] = [];
  // The loop also reaches the objects that it finds on the way.
  for (const object of references.keys()) parts.push(partOf(object, toValue));
  return { root, parts };
}

export const hiddenIn = ({ parts }: Snapshot): string | undefined => parts.find(({ hidden }) => hidden)?.hidden;

/** Whether it holds anything but `undefined` and `NaN`, which are what a call gives when it has computed nothing. */
export function hasContent({ root, parts }: Snapshot): boolean {
  const isContent = (value: Value): boolean => !isReference(value) && value !== undefined && !Number.isNaN(value);
  return (
    isContent(root) ||
    parts.some(
      ({ items, fields }) =>
        items?.length === 0 ||
        Array.prototype.some.call(items ?? [], isContent) ||
        [...(fields?.values() ?? [])].some(isContent),
    )
  );
}
