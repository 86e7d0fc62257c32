// Measure 4 litres with a 3-litre jug and a 5-litre jug. A state is what each holds.
import { search, searchAll } from '@puzzles/engine';

const actions = {
  'fill small': ([, large]) => [3, large],
  'fill large': ([small]) => [small, 5],
  'empty small': ([, large]) => [0, large],
  'empty large': ([small]) => [small, 0],
  'pour small into large': ([small, large]) => [
    Math.max(0, small + large - 5),
    Math.min(5, small + large),
  ],
  'pour large into small': ([small, large]) => [
    Math.min(3, small + large),
    Math.max(0, small + large - 3),
  ],
};

const jugs = {
  start: [0, 0],
  moves: () => Object.keys(actions),
  apply: (state, move) => actions[move](state),
  isGoal: (state) => state.includes(4),
};

const { cost, moves } = search(jugs);
console.log(`${cost} moves: ${moves.join(', ')}`);
console.log(`shortest solutions: ${searchAll(jugs).count}`);
