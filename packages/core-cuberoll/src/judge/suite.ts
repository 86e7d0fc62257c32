import { CASES } from './cases';

export const SUITE = CASES.map(([line, expected]) => {
  const [start, goal, ...holes] = line.split(' ').map(Number);
  return { position: { start, goal, holes }, expected };
});
