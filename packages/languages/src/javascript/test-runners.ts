// A file may hold its own tests. They must not run, and their runner need not be installed.

/** Can be called, and has every member, all to no effect: `describe.each(cases)(name, body)`. */
export const IDLE: unknown = new Proxy(() => undefined, {
  apply: () => IDLE,
  // With a `then` it would be a promise that never settles, and with symbols an endless iterator.
  get: (_, key) => (key === 'then' || typeof key === 'symbol' ? undefined : IDLE),
});

export const TEST_MODULE = /^(?:vitest|@jest\/globals|mocha|chai|ava|tape|(?:node|bun):test)$/;

export const TEST_GLOBALS: Readonly<Record<string, unknown>> = {
  describe: IDLE,
  it: IDLE,
  test: IDLE,
  expect: IDLE,
};
