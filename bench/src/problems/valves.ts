/**
 * Valves in the manner of Advent of Code 2022, day 16. Walking a tunnel takes a minute, and so does
 * opening a valve, which then releases its flow in every minute that is left. A move walks to a closed
 * valve and opens it. A state is an integer: the open valves, above the place, above the minutes left.
 */
import { createRandom, distances, type RewardProblem } from '@puzzles/engine';

const ROOMS = 45;
const SHORTCUTS = 12;
const VALVES = 15;
const MINUTES = 30;

// The valves are in the first rooms, and the walk begins in the room after those.
const random = createRandom(16);
const FLOWS = Array.from({ length: VALVES }, () => random.integer(3, 25));
const tunnels = Array.from({ length: ROOMS }, (): [room: number, minutes: number][] => []);
function dig(from: number, to: number): void {
  tunnels[from].push([to, 1]);
  tunnels[to].push([from, 1]);
}
for (let room = 0; room < ROOMS; room++) dig(room, (room + 7) % ROOMS);
for (let count = 0; count < SHORTCUTS; count++)
  dig(random.integer(0, ROOMS - 1), random.integer(0, ROOMS - 1));

/** By place and valve: the minutes to walk there and open it. */
const TO_OPEN = Array.from({ length: VALVES + 1 }, (_, place) => {
  const walks = distances({ start: place, successors: (room: number) => tunnels[room] });
  return FLOWS.map((_, valve) => 1 + (walks.get(valve) ?? Infinity));
});

const leftAfter = (state: number, valve: number): number =>
  (state & 31) - TO_OPEN[(state >> 5) & 15][valve];
const isOpen = (state: number, valve: number): boolean => ((state >> (9 + valve)) & 1) === 1;

export const valves: RewardProblem<number, number> = {
  start: (VALVES << 5) | MINUTES,
  moves(state) {
    const worthwhile = [];
    for (let valve = 0; valve < VALVES; valve++)
      if (!isOpen(state, valve) && leftAfter(state, valve) > 0) worthwhile.push(valve);
    return worthwhile;
  },
  apply: (state, valve) =>
    (((state >> 9) | (1 << valve)) << 9) | (valve << 5) | leftAfter(state, valve),
  reward: (state, valve) => FLOWS[valve] * leftAfter(state, valve),
};

/** What the closed valves would release if each were the next to be opened. */
export function bound(state: number): number {
  let sum = 0;
  for (let valve = 0; valve < VALVES; valve++)
    if (!isOpen(state, valve)) sum += FLOWS[valve] * Math.max(0, leftAfter(state, valve));
  return sum;
}

/** The recursion that anyone would write, with no list of moves. It returns the value alone. */
export function memoisedRecursion(): number {
  const known = new Map<number, number>();
  function most(open: number, place: number, left: number): number {
    const key = (open << 9) | (place << 5) | left;
    let best = known.get(key);
    if (best !== undefined) return best;
    best = 0;
    for (let valve = 0; valve < VALVES; valve++) {
      const rest = left - TO_OPEN[place][valve];
      if (((open >> valve) & 1) === 1 || rest <= 0) continue;
      best = Math.max(best, FLOWS[valve] * rest + most(open | (1 << valve), valve, rest));
    }
    known.set(key, best);
    return best;
  }
  return most(0, VALVES, MINUTES);
}
