import type { Puzzle } from '@puzzles/engine';
import type { ReactNode } from 'react';
import { DIFFICULTIES, type Difficulty } from '../boards/view';
import { viewOf } from '../boards/views';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { capitalize } from '../wording';
import { inWorker } from '../worker/pool';

interface Props {
  puzzle: Puzzle;
  onOpen: (position: unknown) => void;
}

export function Generate({ puzzle, onOpen }: Props): ReactNode {
  const { complain } = useComplaints();
  const generate = (difficulty: Difficulty): void => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const recipe = viewOf(puzzle).difficulties[difficulty];
    complain('generate');
    runActivity('generate', 'Making a puzzle', async (signal) => {
      const position = await inWorker(signal, (solver) =>
        solver.generate(puzzle.name, recipe, seed),
      );
      if (position !== undefined) onOpen(position);
    }).catch((error: unknown) => complain('generate', error, () => generate(difficulty)));
  };
  return (
    <>
      <h3 id="generate">Generate a new one</h3>
      <div className="difficulties" role="group" aria-labelledby="generate">
        {DIFFICULTIES.map((each) => (
          <Button key={each} label={capitalize(each)} onPress={() => generate(each)} />
        ))}
      </div>
      <ActivityBar place="generate" />
      <Alert place="generate" />
    </>
  );
}
