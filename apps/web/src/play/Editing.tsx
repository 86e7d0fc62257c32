import type { Puzzle } from '@puzzles/engine';
import { useState, type ReactNode } from 'react';
import { draftOf, readDraft, type Draft } from '../address/draft';
import type { EditorProps } from '../boards/view';
import { Alert, useComplaints } from '../shell/Alert';
import { Table } from './Table';
import { UndoRedo } from './UndoRedo';

interface Props {
  puzzle: Puzzle;
  Editor: (props: EditorProps<unknown>) => ReactNode;
  position: unknown;
  onOpen: (draft: Draft) => void;
}

/** The puzzle's editor, with Undo. Every edit opens the case that it makes. */
export function Editing({ puzzle, Editor, position, onOpen }: Props): ReactNode {
  const { complain } = useComplaints();
  const [{ drafts, at }, setEdits] = useState(() => ({
    drafts: [draftOf(puzzle, puzzle.format(position))],
    at: 0,
  }));

  const show = (all: Draft[], index: number): void => {
    setEdits({ drafts: all, at: index });
    onOpen(all[index]);
  };
  const edit = (edited: unknown): void => {
    const draft = draftOf(puzzle, puzzle.format(edited));
    const reading = readDraft(draft);
    const unchanged = puzzle.fields.every(
      ({ name }) => draft.texts[name] === drafts[at].texts[name],
    );
    if (!reading.valid) complain('play', reading.errors[0]);
    else if (!unchanged) show([...drafts.slice(0, at + 1), draft], at + 1);
  };

  return (
    <div className="stage">
      <Table editing>
        <Editor position={position} onChange={edit} />
      </Table>
      <div className="dock">
        <div className="toolbar">
          <UndoRedo
            onUndo={at > 0 ? () => show(drafts, at - 1) : undefined}
            onRedo={at + 1 < drafts.length ? () => show(drafts, at + 1) : undefined}
          />
        </div>
        <Alert place="play" />
      </div>
    </div>
  );
}
