import type { Described } from '@puzzles/engine';
import { minus, plus } from '../cell';
import { confined, type Trip } from '../trip';
import { fourRolls, noRoom, overshoot, type Shape } from './shapes';

/** The fewest rolls for a trip, or undefined if that is too costly to prove. */
export type Grade = (trip: Trip) => number | undefined;

/** A kind of case that a plausible but wrong solution fails on. */
export interface Trap {
  shape: Shape;
  /** The answers that such a case can have. */
  answers: readonly number[];
  isSprung: (trip: Trip, answer: number, grade: Grade) => boolean;
}

const widened = ({ start, goal, left, right }: Trip): Trip => ({
  start,
  goal,
  left: left === undefined ? undefined : minus(left, 1),
  right: right === undefined ? undefined : plus(right, 1),
});

export const TRAP_NAMES: readonly Described[] = [
  {
    name: 'overshoot',
    description: 'the best solution must pass the goal, or first back away from it',
  },
  {
    name: 'no-room',
    description: 'an overshoot would save a roll, but a hole is one cell too near',
  },
  {
    name: 'four-rolls',
    description: 'three rolls are not enough; such a distance has 2 to 4 digits at any size',
  },
];

export const TRAPS: Readonly<Record<string, Trap>> = {
  overshoot: {
    shape: overshoot,
    answers: [2],
    isSprung: (trip, answer, grade) => answer < (grade(confined(trip)) ?? 0),
  },
  'no-room': {
    shape: noRoom,
    answers: [3, 4],
    isSprung: (trip, answer, grade) => (grade(widened(trip)) ?? Infinity) < answer,
  },
  'four-rolls': { shape: fourRolls, answers: [4], isSprung: (_, answer) => answer === 4 },
};
