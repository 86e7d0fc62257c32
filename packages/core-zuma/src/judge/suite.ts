import { readPosition } from '../input/position';
import { CASES } from './cases';

export const SUITE = CASES.map(([line, expected]) => {
  const [board, hand] = line.split(' ');
  return { position: readPosition({ board, hand }), expected };
});
