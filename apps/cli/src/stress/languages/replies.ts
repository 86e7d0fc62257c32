// The drivers of Python and JavaScript reply in JSON. A solution can write to their pipe too.
import type { Attempt, Profile } from '@puzzles/languages';

function membersOf(line: string): Partial<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(line) as object) };
  } catch {
    return {};
  }
}

export function decodeAttempt(line: string): Attempt {
  const { kind, value, detail, reason } = membersOf(line);
  if (kind === 'answer' && (typeof value === 'number' || typeof value === 'string')) {
    return { kind, value };
  }
  if (kind === 'notRun' && typeof reason === 'string') return { kind, reason };
  return { kind: 'crash', detail: typeof detail === 'string' ? detail : 'it broke its driver' };
}

export function decodeProfile(line: string): Profile | undefined {
  const { functions, finished } = membersOf(line);
  if (!Array.isArray(functions)) return undefined;
  const given = functions.map((each) => ({ ...each }) as Partial<Record<string, unknown>>);
  return {
    functions: given
      .map(({ name, line, selfMs, calls, recursive }) => ({
        name: typeof name === 'string' ? name : '',
        line: typeof line === 'number' ? line : 0,
        selfMs: typeof selfMs === 'number' ? selfMs : 0,
        calls: typeof calls === 'number' ? calls : undefined,
        recursive: recursive === true,
      }))
      .sort((a, b) => b.selfMs - a.selfMs),
    finished: finished === true,
  };
}
