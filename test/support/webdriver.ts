// Firefox and WebKit, which Playwright drives only in builds of its own.

import { spawn } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from './programs.js';

const FIREFOX = findProgram('FIREFOX', 'firefox-esr', 'firefox');
const GECKODRIVER = findProgram('GECKODRIVER', 'geckodriver');
const WEBKIT_DRIVER = findProgram('WEBKIT_DRIVER', 'WebKitWebDriver');
const XVFB_RUN = findProgram('XVFB_RUN', 'xvfb-run');

/** So that Firefox asks no server for anything. */
const OFFLINE = { 'network.dns.disabled': true, 'media.gmp-manager.updateEnabled': false };

async function startFirefox() {
  const options = new firefox.Options().setBinary(FIREFOX).addArguments('-headless');
  for (const [name, value] of Object.entries(OFFLINE)) options.setPreference(name, value);
  const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(GECKODRIVER).build());
  await driver.getSession();
  return { driver, stop: () => driver.quit() };
}

/** In the C locale, whose language tag `Intl` refuses. */
async function startWebKit() {
  const port = await findFreePort('127.0.0.1');
  const env = { ...process.env, LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8' };
  const server = spawn(XVFB_RUN, ['-a', WEBKIT_DRIVER, `--port=${port}`], { env, stdio: 'ignore', detached: true });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  const driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
  return { driver, stop: () => driver.quit().finally(() => process.kill(-server.pid)) };
}

export const BROWSERS = [
  { name: 'Firefox', isInstalled: Boolean(FIREFOX && GECKODRIVER), start: startFirefox },
  { name: 'WebKit', isInstalled: Boolean(WEBKIT_DRIVER && XVFB_RUN), start: startWebKit },
];
