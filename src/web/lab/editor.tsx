import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

export interface LineFault {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

interface Props {
  readonly text: string;
  readonly label: string;
  readonly fault: LineFault | undefined;
  /** Whether the text came in a link, and waits for consent. */
  readonly isHeld: boolean;
  onChange(text: string): void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.number, tags.string, tags.bool], color: 'var(--code-literal)' },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.typeName], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

/** Marks a change that comes from the page's state, and so need not be reported to it. */
const fromOutside = Annotation.define<true>();
const labelling = new Compartment();
const labelled = (label: string): Extension => EditorView.contentAttributes.of({ 'aria-label': label });

/** Tab is left to move the focus. Lines wrap and hidden characters show, so that no code can hide from its reader. */
function stateOf(latest: { readonly current: Props }): EditorState {
  return EditorState.create({
    doc: latest.current.text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      bracketMatching(),
      javascript({ typescript: true }),
      syntaxHighlighting(COLOURS),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      labelling.of(labelled(latest.current.label)),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some(own => own.annotation(fromOutside)))
          latest.current.onChange(String(state.doc));
      }),
    ],
  });
}

function diagnosticOf({ line, message }: LineFault, doc: Text): Diagnostic {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return { from: from + Math.max(0, text.search(/\S/)), to, message, severity: 'error' };
}

export function Editor(props: Props): VNode {
  const { text, label, fault, isHeld } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: parent.current ?? undefined, state: stateOf(latest) });
    return () => view.current?.destroy();
  }, []);
  // A text from outside can be undone too. But no undo may bring a stranger's code back as the user's own.
  useLayoutEffect(() => view.current?.setState(stateOf(latest)), [isHeld]);
  useLayoutEffect(() => {
    const { doc } = (view.current as EditorView).state;
    if (String(doc) === text) return;
    const annotations = [fromOutside.of(true), isolateHistory.of('full')];
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations });
  }, [text]);
  useEffect(() => view.current?.dispatch({ effects: labelling.reconfigure(labelled(label)) }), [label]);
  useEffect(() => {
    const editor = view.current;
    editor?.dispatch(setDiagnostics(editor.state, fault ? [diagnosticOf(fault, editor.state.doc)] : []));
  }, [fault?.line, fault?.message]);
  return <div class="editor" ref={parent} />;
}
