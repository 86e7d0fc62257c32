import type { Profile, ProfiledFunction } from '../contestant';
import type { Census, SlowCause, Timing } from '../result';

/** Solutions differ by about this factor in how many calls they spend on one move. */
const SLACK = 3;
/** A function with less than this share of the most calls is not the search, but a part of its set-up. */
const MINOR_SHARE = 0.001;

/** Even the slowest language makes many more moves than this in a millisecond. */
const MOVES_PER_MS = 10;

type Counted = ProfiledFunction & { calls: number };

/**
 * The function whose calls best count the steps of the search. A helper may be called many times a
 * step, so it is the least called of the recursive ones, or else the hottest that is called in a loop.
 */
export function searchFunctionOf({ functions }: Profile): Counted | undefined {
  const counted = functions.filter((each): each is Counted => (each.calls ?? 0) > 1);
  const most = Math.max(...counted.map(({ calls }) => calls));
  const busy = counted.filter(({ calls }) => calls >= MINOR_SHARE * most);
  const recursive = busy.filter((each) => each.recursive).sort((a, b) => a.calls - b.calls);
  return recursive.at(0) ?? busy.sort((a, b) => b.selfMs - a.selfMs).at(0);
}

/**
 * A search with a memo expands each state once, and so takes at most one step for each legal move of
 * the case. Far more steps mean that states come again. About as many mean that nothing is pruned.
 */
function causeByCalls(profile: Profile, census: Census): SlowCause | undefined {
  const steps = searchFunctionOf(profile)?.calls;
  if (steps === undefined) return undefined;
  if (steps > SLACK * Math.max(census.moves, census.states)) return 'missingMemo';
  // Behind a caching decorator, a function is entered only once a state.
  const isThorough = SLACK * steps >= census.states;
  return profile.finished && isThorough ? 'tooManyMoves' : undefined;
}

/** What the profile suggests, or else the time that so small a case has taken without an answer. */
export function slowCauseOf(
  { answered, elapsedMs }: Timing,
  census: Census,
  profile: Profile | undefined,
): SlowCause | undefined {
  if (!census.complete) return undefined;
  const isStuck = !answered && census.moves < MOVES_PER_MS * elapsedMs;
  return (profile && causeByCalls(profile, census)) ?? (isStuck ? 'endlessLoop' : undefined);
}
