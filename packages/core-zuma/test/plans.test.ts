import { createBudget, createRandom } from '@puzzles/engine';
import { describe, expect, test } from 'vitest';
import { explainZuma, zuma } from '../src';
import { randomBoard } from '../src/generate/boards';
import { readPosition } from '../src/input/position';
import { distinctMoves, play } from '../src/rules';
import { Charts } from '../src/tuned/chart/charts';
import { treeOf } from '../src/tuned/chart/tree';
import { instanceOf } from '../src/tuned/instance';
import { readPlan } from '../src/tuned/plans/read-plan';
import { cheapestPlan } from '../src/tuned/plans/recurrence';
import { SplitTable } from '../src/tuned/splits/table';

/** The chart of all plans for an unlimited hand, where `price` gives the price of a colour. */
function chartOf({ board, runLength = 3 }, price = () => 1, countsWedges = true) {
  const instance = { ...instanceOf(readPosition({ board, hand: '*', runLength })), countsWedges };
  const byColor = instance.supply.map(price);
  const prices = { base: 1, each: [...byColor, ...byColor.map(() => 0)], surcharges: 0 };
  const table = new SplitTable(instance, prices, createBudget());
  const chart = new Charts(instance, prices, createBudget()).chartFor('anyPlan', table);
  return { chart, root: chart.tasks.root(), instance, byColor, table };
}

test.each([
  { count: 3, size: 20, colors: 'RY', runLength: 3 },
  { count: 2, size: 16, colors: 'RYB', runLength: 3 },
  { count: 3, size: 12, colors: 'RYB', runLength: 2 },
  { count: 2, size: 14, colors: 'RY', runLength: 4 },
])('the chart equals the plain recurrence, at random prices: %o', ({ count, ...shape }) => {
  const random = createRandom(5);
  for (let done = 0; done < count; done++) {
    const { runLength } = shape;
    const board = randomBoard(random, shape, 70);
    const { chart, root, instance, byColor } = chartOf({ board, runLength }, () =>
      random.integer(1, 5),
    );
    const price = cheapestPlan([...instance.balls], byColor, runLength);
    expect(chart.cheapest(root, price - 1), board).toBeUndefined();
    expect(chart.cheapest(root, price), board).toBeDefined();
  }
});

test('the plain recurrence pays for a wedge, as plain splits do not', () => {
  const { instance, byColor, table } = chartOf(
    { board: 'YRRYYRRY' },
    (_, color) => [9, 1][color],
    false,
  );
  expect(table.total).toBe(2);
  expect(cheapestPlan([...instance.balls], byColor, 3)).toBeGreaterThan(2);
});

describe('every solution has a plan with the same groups', () => {
  const textOf = (groups) =>
    groups
      .map(({ color, indices, needs }) => `${color}[${indices}]+${needs}`)
      .sort()
      .join(' ');

  function* treesOf(chart, task, limit) {
    if (!task) return yield undefined;
    for (const rule of chart.rulesFor(task, limit)) {
      const slack = limit - chart.lowerOf(rule);
      if (slack < 0) continue;
      for (const first of treesOf(chart, rule.first, rule.first?.lower + slack)) {
        for (const second of treesOf(
          chart,
          rule.second,
          limit - rule.balls - (first?.moves ?? 0),
        )) {
          yield treeOf(rule, first, second);
        }
      }
    }
  }

  /** The groups of each plan of at most `moves`, and whether some such plan needs no stand-in. */
  function planned(board, moves) {
    const { chart, root, instance } = chartOf({ board });
    const plans = new Map();
    for (const tree of treesOf(chart, root, moves)) {
      const groups = [];
      let place = 0;
      let standIns = 0;
      (function walk(plan) {
        if (!plan) return;
        walk(plan.before);
        const indices = [];
        for (const { gap, fromHand, standIn } of plan.members) {
          walk(gap);
          walk(standIn);
          if (standIn) standIns++;
          if (!fromHand) indices.push(place++);
        }
        const needs = Math.max(3, plan.members.length) - indices.length;
        groups.push({ color: instance.colors[plan.color], indices, needs });
        walk(plan.after);
      })(readPlan(tree));
      plans.set(textOf(groups), plans.get(textOf(groups)) || standIns === 0);
    }
    return plans;
  }

  function* solutions(position, moves) {
    if (position.board === '') yield [];
    else if (moves > 0) {
      for (const move of distinctMoves(position)) {
        for (const rest of solutions(play(position, move).after, moves - 1)) yield [move, ...rest];
      }
    }
  }

  test.each(['RR', 'RYYR', 'RRYYR', 'RYRRY', 'RRYYRR', 'YRRYYR'])('on %s', (board) => {
    const position = readPosition({ board, hand: '*' });
    const played = [...solutions(position, 5)].map((moves) => explainZuma(position, moves).groups);
    const plans = planned(board, 5);
    expect(played.length).toBeGreaterThan(0);
    expect(played.map(textOf).filter((groups) => !plans.has(groups))).toEqual([]);
  });

  test('which may need a stand-in', () => {
    // The middle RR vanish, and another R takes their place to keep the two Y apart.
    const input = { board: 'RYYBBYRRYBBYYR', hand: '*' };
    const moves = 'R@6 R@6 B@3 B@3'.split(' ').map((text) => zuma.parseMove(text));
    const groups = textOf(explainZuma(input, moves).groups);
    expect(groups).toBe('B[3,4]+1 B[9,10]+1 R[0,13]+1 R[6,7]+1 Y[1,2,5]+0 Y[8,11,12]+0');
    const isPossibleWithoutStandIns = planned(input.board, 4).get(groups);
    expect(isPossibleWithoutStandIns).toBe(false);
  });
});
