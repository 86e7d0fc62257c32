/** The line of a syntax error. Chromium tells it only to a listener for uncaught errors. */
function lineOf(error: SyntaxError): number {
  let line = 0;
  const listener = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener('error', listener, { once: true });
  reportError(error);
  return line;
}

/** Gives the value of `code`. A syntax error gets a stack trace that names its line in `name`. */
export function evaluate(code: string, name: string): unknown {
  try {
    return (0, eval)(code);
  } catch (error) {
    if (error instanceof SyntaxError) error.stack = `${name}:${lineOf(error)}`;
    throw error;
  }
}
