import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { BrowserLanguage } from './languages';

const GRAMMARS: Record<BrowserLanguage, () => Extension> = {
  javascript: () => javascript(),
  typescript: () => javascript({ typescript: true }),
  python: () => python(),
};

/** Tab indents only once the user has begun to work here, so that it can pass through the page. */
function tabIndentsOnceEditing(): Extension {
  let isEditing = false;
  return [
    EditorView.domEventObservers({
      pointerdown: () => (isEditing = true),
      keydown({ key }) {
        if (key === 'Escape') isEditing = false;
        else if (key !== 'Tab' && key !== 'Shift') isEditing = true;
      },
      blur: () => (isEditing = false),
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => isEditing && indentMore(view),
        shift: (view) => isEditing && indentLess(view),
      },
    ]),
  ];
}

/** How the editor behaves. Its colours are in editor.css. */
export function extensionsFor(language: BrowserLanguage, onSubmit: () => void): Extension {
  const submit = (): boolean => {
    onSubmit();
    return true;
  };
  return [
    GRAMMARS[language](),
    syntaxHighlighting(classHighlighter),
    lintGutter(),
    lineNumbers(),
    highlightSpecialChars(),
    bracketMatching(),
    indentUnit.of('    '),
    indentOnInput(),
    history(),
    tabIndentsOnceEditing(),
    keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
  ];
}
