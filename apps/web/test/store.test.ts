import { beforeEach, expect, test, vi } from 'vitest';
import { isSaved, MOST_OF_CASES, read, write, type Item } from '../src/store/store';

const texts = new Map<string, string>();
const storage = {
  getItem: (key: string) => texts.get(key) ?? null,
  setItem: vi.fn((key: string, text: string) => void texts.set(key, text)),
  removeItem: (key: string) => texts.delete(key),
};
vi.stubGlobal('sessionStorage', storage);
beforeEach(() => texts.clear());

const itemOf = (key: string): Item<unknown> => ({ key, lasts: 'tab', initial: 'initial' });

test('any plain data survives its text, and a broken text gives the initial value', () => {
  const value = { cell: 10n ** 30n, bounds: [0, Infinity, null] };
  write(itemOf('written'), value);
  texts.set('puzzles copied', texts.get('puzzles written') ?? '').set('puzzles broken', '{');
  expect([read(itemOf('copied')), read(itemOf('broken'))]).toEqual([value, 'initial']);
});

test('only the cases that were used last are kept', () => {
  const game = (number: number) => ({ ...itemOf(`game ${number}`), isOfCase: true });
  for (let number = 0; number < MOST_OF_CASES; number++) write(game(number), number);
  write(game(0), 'played on');
  write(game(MOST_OF_CASES), 'new');
  expect([0, 1, 2].map((number) => read(game(number)))).toEqual(['played on', 'initial', 2]);
  expect(texts.has('puzzles game 1')).toBe(false);
});

test('what a full storage refuses is still there, and is known to be unsaved', () => {
  const item = itemOf('large');
  write(item, 'old');
  storage.setItem.mockImplementationOnce(() => {
    throw new Error('full');
  });
  write(item, 'new');
  expect([read(item), isSaved(item)]).toEqual(['new', false]);
});
