import type { Target } from '../src';

export const target: Target = {
  functionName: 'countUp',
  signature: {
    className: 'Solution',
    parameters: [
      { name: 'word', type: 'string' },
      { name: 'steps', type: 'integer[]' },
    ],
  },
};
