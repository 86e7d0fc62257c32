import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { cubeRoll } from '../src';

/** A digest of the first 20 cases of three seeds. */
function digestOf(options) {
  const hash = createHash('sha256');
  for (const seed of [1, 2, -77]) {
    let count = 0;
    for (const { position, expected } of cubeRoll.generate({ seed, ...options })) {
      hash.update(JSON.stringify([cubeRoll.format(position), expected]));
      if (++count === 20) break;
    }
  }
  return hash.digest('hex').slice(0, 12);
}

// Users keep seeds in place of cases. The digests come from version 1.0.0, and must never change.
test.each([
  [{}, 'd0a03101abbb'],
  [{ solvable: true }, '05c4626273dd'],
  [{ solvable: false }, '12126d5e80a0'],
  [{ answer: 1 }, '60e267ac30af'],
  [{ answer: 2 }, '2c907fd4308a'],
  [{ answer: 3 }, 'f58190abca3f'],
  [{ answer: 4 }, '03c80301b274'],
  [{ trap: 'overshoot' }, 'aaacd7bd46ef'],
  [{ trap: 'no-room' }, 'cd21009ea00b'],
  [{ trap: 'four-rolls' }, '03c80301b274'],
  [{ knobs: { holes: 20 } }, 'e3615b498997'],
  [{ knobs: { factors: 2 } }, '134b64afb2f0'],
  [{ strict: true }, '73aad54d4c2f'],
  [{ strict: true, solvable: true }, 'e9d9f1147f4d'],
  [{ strict: true, solvable: false }, 'f2e9c73793dc'],
  [{ strict: true, answer: 1 }, '8f55cc342b57'],
  [{ strict: true, answer: 2 }, 'e26a8aedbacc'],
  [{ strict: true, answer: 3 }, '1ff3c4bd1fc3'],
  [{ strict: true, answer: 4 }, '70ca5ebf69bc'],
  [{ strict: true, trap: 'overshoot' }, '434f37d59b6c'],
  [{ strict: true, trap: 'no-room' }, 'ecd315814495'],
  [{ strict: true, trap: 'four-rolls' }, '70ca5ebf69bc'],
  [{ strict: true, knobs: { holes: 20 } }, '4e7e7e090be6'],
  [{ strict: true, knobs: { factors: 2 } }, 'ac3dec51a545'],
  [{ strict: true, size: 1 }, '6d3cb07bcab9'],
  [{ strict: true, size: 2 }, '95f014b0f9f6'],
  [{ strict: true, size: 3 }, '6147cfaaadc6'],
  [{ strict: true, size: 4 }, '2063cbf081cf'],
  [{ size: 12 }, '8108a33caa86'],
  [{ size: 30 }, 'ec04f7d8cc9a'],
  [{ size: 60 }, 'a5949c5997e8'],
])('%j generates what version 1.0.0 did', (options, digest) => {
  expect(digestOf(options)).toBe(digest);
});
