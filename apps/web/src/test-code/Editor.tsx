import './editor.css';
import { setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { extensionsFor } from './extensions';
import type { BrowserLanguage } from './languages';

/** A line of the code to point at, counted from 1. */
export interface Mark {
  line: number;
  message: string;
}

interface Props {
  language: BrowserLanguage;
  code: string;
  mark: Mark | undefined;
  /** The id of the text that tells its keys. */
  describedBy: string;
  onEdit: (code: string) => void;
  /** In place of `onEdit`, when the user writes over the whole text. */
  onReplace: (code: string) => void;
  onSubmit: () => void;
}

function showMark(view: EditorView, mark: Mark | undefined): void {
  const { state } = view;
  if (!mark) {
    view.dispatch(setDiagnostics(state, []));
    return;
  }
  // An unclosed bracket is found only past the last line.
  const { from, to, text } = state.doc.line(Math.min(Math.max(1, mark.line), state.doc.lines));
  const indent = text.length - text.trimStart().length;
  view.dispatch(
    setDiagnostics(state, [{ from: from + indent, to, severity: 'error', message: mark.message }]),
  );
  // `scrollIntoView` would also move the page, away from the verdict.
  const { scrollDOM } = view;
  scrollDOM.scrollTop = view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
}

export function Editor(props: Props): ReactNode {
  const { language, code, mark, describedBy } = props;
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const currentCode = useEffectEvent(() => code);
  const onUpdate = useEffectEvent(({ docChanged, changes, state, transactions }: ViewUpdate) => {
    // Text from another tab must not be written back, over what has been typed there since.
    if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
    let kept = 0;
    changes.iterGaps((_before, _after, length) => (kept += length));
    (kept > 0 ? props.onEdit : props.onReplace)(state.doc.toString());
  });
  const onSubmit = useEffectEvent(props.onSubmit);

  useEffect(() => {
    const created = new EditorView({
      parent: frame.current ?? undefined,
      doc: currentCode(),
      extensions: [
        extensionsFor(language, () => onSubmit()),
        EditorView.contentAttributes.of({
          'aria-label': 'Your solution',
          'aria-describedby': describedBy,
          tabindex: '0',
        }),
        EditorView.updateListener.of((update) => onUpdate(update)),
      ],
    });
    view.current = created;
    return () => created.destroy();
  }, [language, describedBy]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === code) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: Transaction.remote.of(true),
    });
  }, [code]);

  useEffect(() => {
    if (view.current) showMark(view.current, mark);
  }, [mark]);

  return <div ref={frame} className="editor" />;
}
