// CodeMirror, for one of a scene's modules.
import { autocompletion, closeBrackets, closeBracketsKeymap, acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { linter, type Diagnostic } from '@codemirror/lint';
import { EditorState, StateEffect, StateField, type Extension, type Line, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { LONGEST_CODE } from '../../../scene/scene.ts';
import { HIDDEN_CHARACTERS } from '../../../ui/listing.ts';
import { compile } from '../../../user-code/compile.ts';
import { faultOf, type Part } from '../../../user-code/fault.ts';
import { completionsFor } from './completions.ts';

export interface EditorHost {
  /** `typing` is the same object for as long as the editor keeps the focus. */
  onChange: (text: string, typing: object) => void;
  onRun: () => void;
  onTooLong: () => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: 'token-keyword' },
  { tag: [tags.number, tags.bool, tags.null, tags.string], class: 'token-literal' },
  { tag: tags.comment, class: 'token-comment' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className], class: 'token-call' },
]);

const lineAt = (doc: Text, line: number): Line => doc.line(Math.min(Math.max(Math.floor(line) || 1, 1), doc.lines));

const markFault = StateEffect.define<number | undefined>();

/** The line of the last run's error, which follows that line through edits. */
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.find((each) => each.is(markFault));
    if (!effect) return marks.map(changes);
    const line = effect.value as number | undefined;
    return line
      ? Decoration.set(Decoration.line({ class: 'faulty' }).range(lineAt(newDoc, line).from))
      : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** It only parses the text. */
function syntaxFaults({ state: { doc } }: EditorView): Diagnostic[] {
  try {
    compile(doc.toString(), { guarded: false });
    return [];
  } catch (error) {
    const { line = 1, message } = faultOf(error);
    const { from, to, text } = lineAt(doc, line);
    return [{ from: from + Math.max(text.search(/\S/), 0), to, message, severity: 'error' }];
  }
}

export class CodeEditor {
  readonly #view = new EditorView();
  readonly #extensions: Extension;
  #text: string | undefined;
  #typing = {};
  #marked: object | undefined;

  constructor(part: Part, host: EditorHost) {
    const run = (): boolean => (host.onRun(), true);
    this.#extensions = [
      lineNumbers(),
      highlightSpecialChars({ addSpecialChars: HIDDEN_CHARACTERS }),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      javascriptLanguage,
      syntaxHighlighting(COLOURS),
      autocompletion({
        override: [completionsFor(part), localCompletionSource],
        icons: false,
        compareCompletions: (a, b) => a.label.localeCompare(b.label),
      }),
      linter(syntaxFaults),
      faultyLine,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': `Your ${part}`,
        'aria-describedby': 'editor-keys',
        tabindex: '0',
      }),
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= LONGEST_CODE || (host.onTooLong(), false)),
      EditorView.updateListener.of(({ docChanged, focusChanged, state }) => {
        if (focusChanged) this.#typing = {};
        if (docChanged) host.onChange((this.#text = state.doc.toString()), this.#typing);
      }),
    ];
    // The page's own keys, such as Space for play, are not for here.
    this.element.addEventListener(
      'keydown',
      (event) => ((event.ctrlKey || event.metaKey) && /^[os]$/.test(event.key)) || event.stopPropagation(),
    );
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Text that was not typed here starts a new history. */
  show(text: string): void {
    if (text === this.#text) return;
    [this.#text, this.#marked] = [text, undefined];
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /** Marks a fault's line, and brings it into view, when the fault is another than before. */
  mark(fault?: { line?: number }): void {
    if (fault === this.#marked) return;
    this.#marked = fault;
    this.#view.dispatch({ effects: markFault.of(fault?.line) });
    if (!fault?.line) return;
    // Only the editor scrolls. On a phone the map would otherwise leave the screen.
    const { scrollDOM, state } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(lineAt(state.doc, fault.line).from);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: lineAt(this.#view.state.doc, line).to }, scrollIntoView: true });
    this.#view.focus();
  }
}
