import { defineBrowserProvider } from '@vitest/browser';
import { launchFirefox } from './firefox.js';
import { keyActions, mouseActions } from './inputActions.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

/** Has Vitest use the system's own Firefox or WebKit. Playwright can drive only its own builds of them. */
export const systemBrowser = () =>
  defineBrowserProvider({ name: 'system', supportedBrowser: Object.keys(LAUNCHERS), providerFactory });

function providerFactory(project) {
  let browser;
  async function keyboard(_, text, { unreleased }) {
    const held = new Set(unreleased);
    await browser.performActions(keyActions(text, held));
    return { unreleased: [...held] };
  }
  const commands = {
    __vitest_keyboard: keyboard,
    __vitest_tab: (_, { shift }) => keyboard(_, shift ? '{Shift>}{Tab}{/Shift}' : '{Tab}', { unreleased: [] }),
    __vitest_cleanup: () => browser.releaseActions(),
  };
  for (const [name, command] of Object.entries(commands)) project.browser.registerCommand(name, command);

  async function send(method, parameters) {
    // WebKit's driver can't let go of it, and it would stay down in all later tests.
    if (parameters?.button === 'right' && project.config.browser.name === 'webkit') {
      throw new Error(`It needs Chromium's DevTools, for the right button.`);
    }
    const actions = method === 'Input.dispatchMouseEvent' && mouseActions(parameters);
    if (!actions) throw new Error(`It needs Chromium's DevTools, for ${method}.`);
    await browser.performActions(actions);
  }
  return {
    name: 'system',
    supportsParallelism: false,
    getCommandsContext: () => ({}),
    getCDPSession: async () => ({ send, on() {}, off() {}, once() {} }),
    async openPage(_, url) {
      browser ??= await LAUNCHERS[project.config.browser.name]();
      await browser.navigate(url);
    },
    close: () => browser?.close(),
  };
}
