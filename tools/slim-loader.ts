import type { Plugin } from 'rolldown';

const HELPERS = 'postInstantiate(extended, instance)';

/**
 * Leaves out the AssemblyScript loader's helpers for strings, arrays and classes. They need a runtime that the kernels
 * are built without, no bundler can tell that they are unused, and they are 1.5 of the browser bundle's 25 kB.
 */
export function slimLoader(): Plugin {
  return {
    name: 'slim-loader',
    transform(code, id) {
      if (!/@assemblyscript[\\/]loader/.test(id)) return undefined;
      if (!code.includes(`= ${HELPERS}`)) this.error('the loader has changed: see whether this plugin is still of use');
      return code.replaceAll(`= ${HELPERS}`, '= Object.assign(extended, instance.exports)');
    },
  };
}
