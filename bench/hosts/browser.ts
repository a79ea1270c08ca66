// Chromium or Firefox as a host, headless and with no driver: each child is a worker of browser-page.ts.

import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type BrowserServer, startServer } from './browser-server.js';
import { atEnd, inScratch, scratchFolder } from './clean-up.js';
import type { FileHost, Program } from './process.js';
import { complaintOf, endOf, startTree, stopTree } from './process-tree.js';
import { watchSilence } from './session.js';

const START_SECONDS = 60;

/** Background work would disturb the times, so neither browser may look up any host. */
const CHROMIUM_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-crash-reporter',
  '--disable-renderer-backgrounding',
  // From an elevated Windows terminal, Chrome and Edge would restart themselves outside our tree of processes.
  '--do-not-de-elevate',
  '--edge-skip-compat-layer-relaunch',
  // With HOME moved, the system's store of passwords would open a dialog and wait.
  '--use-mock-keychain',
  '--password-store=basic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.tabs.crashReporting.sendReport': false,
};

/** The browser uses our server as the proxy for every other address, and the server refuses those requests. */
function argumentsFor({ kind, v8Flag }: Program, profile: string, { host, hostname, port }: URL): string[] {
  if (kind === 'chromium') {
    const proxy = [`--proxy-server=${host}`, `--proxy-bypass-list=<-loopback>;${host}`];
    return [...CHROMIUM_FLAGS, ...proxy, ...(v8Flag ? [`--js-flags=${v8Flag}`] : []), `--user-data-dir=${profile}`];
  }
  const preferences = {
    ...FIREFOX_PREFERENCES,
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.no_proxies_on': host,
    'network.proxy.allow_hijacking_localhost': true,
    'network.proxy.failover_direct': false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  return ['--headless', '--no-remote', '--profile', profile];
}

/** Ubuntu installs both browsers as snaps. A snap has a /tmp of its own, but shares ~/snap/NAME/common with us. */
function newProfile({ kind }: Program): string {
  const snap = join(homedir(), 'snap', kind);
  if (!existsSync(snap) && !existsSync(`/snap/bin/${kind}`))
    return mkdtempSync(join(scratchFolder('profiles'), 'profile-'));
  mkdirSync(join(snap, 'common'), { recursive: true });
  const profile = mkdtempSync(join(snap, 'common', 'deepgrid-'));
  atEnd(() => rmSync(profile, { recursive: true, force: true, maxRetries: 10 }));
  return profile;
}

const CONTAINER_HINT =
  'A browser in a container, such as a Flatpak, cannot see the temporary folder: set TMPDIR to a folder in your home';

interface Child {
  receive(message: string): void;
  end(cause: string): void;
}

interface Browser {
  /** Resolves when the browser's page is ready for orders. */
  readonly opened: Promise<void>;
  close(): Promise<unknown>;
}

export async function browserHost(program: Program): Promise<FileHost> {
  const children = new Map<number, Child>();
  let onOpen: () => void = () => undefined;
  let browser: Browser | undefined;

  /** Ends the browser and all its workers. The next child starts another. */
  async function close(cause: string): Promise<void> {
    const [closing, orphans] = [browser, [...children.values()]];
    browser = undefined;
    children.clear();
    server.forgetPage();
    await closing?.close();
    for (const child of orphans) child.end(`gave no answer: ${cause}`);
  }

  const server: BrowserServer = await startServer({
    onOpen: () => onOpen(),
    onClose: () => close('its page crashed, perhaps for lack of memory'),
    onReport(id, event, text) {
      if (event === 'message') return children.get(id)?.receive(text);
      children.get(id)?.end(text);
      children.delete(id);
    },
  });

  function launch(): Browser {
    const profile = inScratch(() => newProfile(program));
    const child = startTree(
      program.path,
      [...argumentsFor(program, profile, new URL(server.address)), server.address],
      {
        cwd: profile,
        // Whatever the browser writes stays in the profile. Chromium puts a socket in TMPDIR, whose path must be short.
        env: { ...process.env, HOME: profile, XDG_CACHE_HOME: profile, XDG_CONFIG_HOME: profile, TMPDIR: '.' },
        stdio: ['ignore', 'ignore', 'pipe'],
      },
    );
    const [complaint, ended] = [complaintOf(child), endOf(child)];
    const watch = watchSilence(START_SECONDS, () =>
      close(`${program.path} opened no page in ${START_SECONDS} s. ${CONTAINER_HINT}`),
    );
    const launched: Browser = {
      opened: new Promise<void>((resolve) => {
        onOpen = resolve;
      }).then(watch.stop),
      close() {
        watch.stop();
        stopTree(child);
        return ended;
      },
    };
    ended.then((ending) => {
      if (browser === launched) close(`${program.path} ended (${ending}) ${complaint().slice(-300)}`);
    });
    return launched;
  }

  let started = 0;
  return {
    kind: program.kind,
    isBrowser: true,
    urlOf: server.offer,
    close: () => close('the run has ended').then(server.close),
    connect(receive) {
      const id = started++;
      browser ??= launch();
      const { opened } = browser;
      const order = (...message: [string] | []): void =>
        void opened.then(() => children.has(id) && server.order(id, ...message));
      return { send: order, kill: order, ended: new Promise((end) => children.set(id, { receive, end })) };
    },
  };
}
