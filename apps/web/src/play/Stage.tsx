import './play.css';
import type { Puzzle } from '@puzzles/engine';
import { useState, type ReactNode } from 'react';
import type { Open } from '../address/useAddress';
import { viewOf } from '../boards/views';
import { endActivity } from '../shell/activity';
import { useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { Editing } from './Editing';
import { Play } from './Play';
import { Status } from './Status';
import { Toolbar } from './Toolbar';
import { useFocusRescue } from './useFocusRescue';

interface Props {
  puzzle: Puzzle;
  /** Undefined while the fields hold no valid case. */
  position: unknown;
  link: string;
  onOpen: Open;
}

function NoCase(): ReactNode {
  const showFault = (): void => {
    const fields = document.querySelector('.fields');
    (
      fields?.querySelector<HTMLElement>('[aria-invalid]') ?? fields?.querySelector('input')
    )?.focus();
  };
  return (
    <div className="stage">
      <div className="table empty-table">Correct the puzzle, or pick another one.</div>
      <div className="dock">
        <Status verdict={{ tone: 'open', text: 'Waiting for a valid puzzle.' }} />
        <Toolbar onHint={showFault} onSolve={showFault} />
      </div>
    </div>
  );
}

/** The puzzle's title, and under it the game or the editor. */
export function Stage({ puzzle, position, link, onOpen }: Props): ReactNode {
  const { complain } = useComplaints();
  const { Editor } = viewOf(puzzle);
  // Editing lasts until the case is changed by other means. Back takes away all its edits at once.
  const [edit, setEdit] = useState<{ from: string; link: string }>();
  const editing = edit?.link === link;
  if (edit && !editing) setEdit(undefined);
  useFocusRescue();

  return (
    <>
      <div className="stage-head">
        <div>
          <h1>{puzzle.title}</h1>
          <p>{puzzle.summary}</p>
          {Editor && (
            <Button
              label={editing ? 'Done editing' : 'Edit on the board'}
              icon={editing ? 'done' : 'edit'}
              look={editing ? 'primary' : undefined}
              unavailable={position === undefined}
              onPress={() => {
                endActivity();
                complain('play');
                setEdit(editing ? undefined : { from: link, link });
              }}
            />
          )}
        </div>
      </div>
      {position === undefined ? (
        <NoCase />
      ) : editing && Editor ? (
        <Editing
          puzzle={puzzle}
          Editor={Editor}
          position={position}
          onOpen={(draft) => setEdit({ ...edit, link: onOpen(draft, edit.from) })}
        />
      ) : (
        <Play key={link} puzzle={puzzle} given={position} link={link} />
      )}
    </>
  );
}
