// What AssemblyScript needs to run as JavaScript: the compiler's portable library, and a few things that it lacks.

export async function installPortableGlobals(library: string): Promise<void> {
  const { sort } = Array.prototype;
  await import(library);
  // The library patches `sort` to order numbers as AssemblyScript does, which would change the jobs' input too. So the
  // patch is given only to the user's sources, whose calls portable.ts has rewritten.
  const portableSort = Array.prototype.sort;
  Array.prototype.sort = sort;
  Reflect.set(globalThis, '__sort', (list: unknown[]) =>
    Array.isArray(list) ? portableSort.call(list) : Object(list).sort(),
  );

  for (const type of ['i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'f32', 'f64']) {
    // The library's own `parse` is undefined and cannot be set, so each conversion gets a copy.
    const convert: (value: number) => number = Reflect.get(globalThis, type);
    const parse = (text: string, radix?: number): number =>
      convert(type[0] === 'f' ? Number.parseFloat(text) : Number.parseInt(text, radix));
    const properties = { ...Object.getOwnPropertyDescriptors(convert), parse: { value: parse } };
    // V8 treats a global as a constant only until it is assigned again.
    Reflect.deleteProperty(globalThis, type);
    Reflect.set(globalThis, type, Object.defineProperties(convert.bind(undefined), properties));
  }
  // The id of a class means something only to a host that reads wasm memory.
  Reflect.set(globalThis, 'idof', () => 0);
}
