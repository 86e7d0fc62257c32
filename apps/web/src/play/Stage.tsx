import './play.css';
import type { Puzzle } from '@puzzles/engine';
import { useState, type ReactNode } from 'react';
import { draftOf, readDraft } from '../address/draft';
import type { Open } from '../address/useAddress';
import { viewOf } from '../boards/views';
import { endActivity } from '../shell/activity';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { Play } from './Play';
import { Status } from './Status';
import { Toolbar } from './Toolbar';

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
    <>
      <div className="table empty-table">Correct the puzzle, or pick one of the presets.</div>
      <Status verdict={{ tone: 'open', text: 'Waiting for a valid puzzle.' }} />
      <Toolbar onHint={showFault} onSolve={showFault} />
    </>
  );
}

/** The table, with the game or the editor on it. */
export function Stage({ puzzle, position, link, onOpen }: Props): ReactNode {
  const { complain } = useComplaints();
  // Editing lasts until the case is changed by other means.
  const [editedLink, setEditedLink] = useState<string>();
  const editing = editedLink === link;
  if (editedLink !== undefined && !editing) setEditedLink(undefined);
  const { Editor } = viewOf(puzzle);

  const edit = (edited: unknown): void => {
    const draft = draftOf(puzzle, puzzle.format(edited));
    const reading = readDraft(draft);
    if (reading.valid) setEditedLink(onOpen(draft));
    else complain('play', reading.errors[0]);
  };

  return (
    <section className="stage" aria-labelledby="title">
      <div className="stage-head">
        <h1 id="title">{puzzle.title}</h1>
        <Button
          label={editing ? 'Done editing' : 'Edit on the board'}
          icon={editing ? 'done' : 'edit'}
          look={editing ? 'primary' : undefined}
          unavailable={position === undefined}
          onPress={() => {
            endActivity();
            complain('play');
            setEditedLink(editing ? undefined : link);
          }}
        />
        <p>{puzzle.summary}</p>
      </div>
      {position === undefined ? (
        <NoCase />
      ) : editing ? (
        <>
          <div className="table editing">
            <Editor position={position} onChange={edit} />
          </div>
          <Alert place="play" />
        </>
      ) : (
        <Play key={link} puzzle={puzzle} given={position} link={link} />
      )}
    </section>
  );
}
