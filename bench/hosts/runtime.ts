// Which runtime this code is running on.

import type { Runtime } from '../timing/result.js';

/** The order matters: Edge also calls itself Chrome, and Chrome also calls itself Safari. */
const BROWSERS = [
  ['Firefox', /Firefox\/(\d+)/, 'SpiderMonkey'],
  ['Edge', /Edg\/(\d+)/, 'V8'],
  ['Chromium', /Chrome\/(\d+)/, 'V8'],
  ['WebKit', /AppleWebKit\/([\d.]+)/, 'JavaScriptCore'],
] as const;

export function browserRuntime(userAgent: string): Runtime {
  for (const [name, pattern, engine] of BROWSERS) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return { name, version, engine };
  }
  return { name: 'an unknown browser', version: '', engine: 'an unknown engine' };
}

export function thisRuntime(): Runtime {
  if (!globalThis.process) return browserRuntime(navigator.userAgent);
  // Bun and Deno also report a Node version, so they are looked for first.
  const { bun, deno, node, v8 } = process.versions;
  // A saved run may be shared, so flags that name a file are left out. So is --expose-gc, which every child gets.
  const flags = process.execArgv.filter((flag) => /^--[^/\\]*$/.test(flag) && !/expose-gc|allow-all/.test(flag));
  return {
    ...(bun
      ? { name: 'Bun', version: bun, engine: 'JavaScriptCore' }
      : { name: deno ? 'Deno' : 'Node', version: deno ?? node, engine: `V8 ${v8.split('.', 2).join('.')}` }),
    ...(flags.length > 0 && { flags }),
  };
}
