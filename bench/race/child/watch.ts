// Watches a contender while it is sampled: what data its functions are passed, and whether it runs wasm.

import { type Snapshot, snapshotOf } from '../judge/snapshot.js';
import { type Exports, functionsIn } from './load.js';

/** A `CallInput` that is still being recorded. */
interface Input {
  readonly objects: Snapshot[];
  name?: string;
}

/** A job may call a function in a long loop. */
const MOST_OBJECTS = 32;

export interface Watcher {
  /** Runs some of the contender's own code. Wasm that the jobs start for themselves does not count as its wasm. */
  asContender<Result>(run: () => Result): Result;
  watched(exports: Exports): Exports;
  /** Starts the record of the next call. */
  nextInput(): Input;
  usesWasm(): boolean;
}

export function startWatcher(): Watcher {
  let [running, usesWasm] = [0, false];
  let input: Input | undefined;

  function notice<Result>(result: Result): Result {
    // Node has wasm of its own, with which it reads CommonJS and HTTP.
    const caller = new Error().stack?.split('\n')[3] ?? '';
    usesWasm ||= running > 0 && !caller.includes('node:internal/deps');
    return result;
  }
  for (const name of ['instantiate', 'instantiateStreaming', 'Instance'] as const) {
    const spy = new Proxy(WebAssembly[name], {
      apply: (target, self, args) => notice(Reflect.apply(target, self, args)),
      construct: (target, args) => notice(Reflect.construct(target, args)),
    });
    Reflect.set(WebAssembly, name, spy);
  }

  function asContender<Result>(run: () => Result): Result {
    const end = (): number => running--;
    running++;
    let result: Result | undefined;
    try {
      result = run();
      return result;
    } finally {
      if (result instanceof Promise) result.then(end, end);
      else end();
    }
  }

  function record(name: string, args: readonly unknown[]): void {
    for (const object of args.filter((each) => typeof each === 'object' && each !== null)) {
      if (!input || input.objects.length === MOST_OBJECTS) return;
      input.objects.push(snapshotOf(object));
      input.name ??= name;
    }
  }

  function watched(exports: Exports): Exports {
    const watch = (name: string): PropertyDescriptor => {
      const around = <Result>(args: unknown[], run: () => Result): Result => {
        record(name, args);
        return asContender(run);
      };
      const value = new Proxy(exports[name] as () => unknown, {
        apply: (target, self, args) => around(args, () => Reflect.apply(target, self, args)),
        construct: (target, args) => around(args, () => Reflect.construct(target, args)),
      });
      return { value, enumerable: true };
    };
    const spies = Object.fromEntries(functionsIn(exports).map((name) => [name, watch(name)]));
    return Object.create(Object.getPrototypeOf(exports), { ...Object.getOwnPropertyDescriptors(exports), ...spies });
  }

  function nextInput(): Input {
    input = { objects: [] };
    return input;
  }
  return { asContender, watched, nextInput, usesWasm: () => usesWasm };
}
