// Turns the text of a user's module into a script, line for line, so that an error's line is the user's own.
import { parse, type AnyNode, type Expression, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { CodeError } from './fault.ts';

/** Methods that can make a large value in one call. */
const MAKERS = new Set(
  'concat entries filter flat flatMap from join keys map padEnd padStart parse repeat slice split stringify values toReversed toSorted toSpliced with'.split(
    ' ',
  ),
);

/** Methods that keep what they are given. */
const KEEPERS = new Set(['push', 'unshift', 'add', 'set']);
/** Rough sizes: of any object, and of each of its items. */
const BYTES = { object: 32, item: 8, collection: 160 };

interface Edit {
  at: number;
  text: string;
  /** Where the text that it replaces ends. */
  end?: number;
}

function syntaxError(
  text: string,
  { message, pos, loc }: SyntaxError & { pos: number; loc: { line: number } },
): CodeError {
  const said = message.replace(/ \(\d+:\d+\)$/, '');
  const token = /^(?:[\w$]+|\S)/.exec(text.slice(pos))?.[0];
  const advice = !token
    ? 'The code ends too soon. Is a } or a ) missing?'
    : said === 'Unexpected token'
      ? `Did not expect "${token}" here. Look just before it for a bracket, a comma or an operator that is missing or extra.`
      : `${said}.`;
  return new CodeError(`Syntax error. ${advice}`, 'error', token ? loc.line : text.trimEnd().split('\n').length);
}

/** Throws a `CodeError`, with its line, for a syntax error. */
export function parsed(text: string): Program {
  try {
    return parse(text, {
      ecmaVersion: 'latest',
      sourceType: 'module',
      locations: true,
      allowHashBang: false,
      allowAwaitOutsideFunction: false,
    });
  } catch (error) {
    throw error instanceof SyntaxError ? syntaxError(text, error as Parameters<typeof syntaxError>[1]) : error;
  }
}

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;

const refuseImport = (node: AnyNode): CodeError =>
  new CodeError('Code here cannot import anything. All that it needs is in its arguments.', 'error', lineOf(node));

/** Takes the module's syntax out. The script then returns `name`. */
function unexported(text: string, { body }: Program): { edits: Edit[]; name: string } {
  const edits: Edit[] = [];
  let name: string | undefined;
  const replace = (at: number, end: number, words = ''): number =>
    edits.push({ at, end, text: words + text.slice(at, end).replace(/[^\n(]/g, '') });
  for (const node of body) {
    if (node.type === 'ImportDeclaration' || ('source' in node && node.source)) throw refuseImport(node);
    if (node.type === 'ExportNamedDeclaration') {
      replace(node.start, node.declaration?.start ?? node.end);
      const local = node.specifiers.find(({ exported }) => 'name' in exported && exported.name === 'default')?.local;
      if (local && 'name' in local) name = local.name;
    } else if (node.type === 'ExportDefaultDeclaration') {
      const own = node.declaration.type === 'FunctionDeclaration' ? node.declaration.id?.name : undefined;
      name = own ?? '$default';
      replace(node.start, node.declaration.start, own ? '' : 'const $default = ');
      edits.push({ at: node.end, text: ';' });
    }
  }
  if (name) return { edits, name };
  const first = body.find((node) => node.type === 'FunctionDeclaration' || node.type === 'ExportNamedDeclaration');
  throw new CodeError(
    'There is no default export. Write "export default" before the function that is to run.',
    'error',
    first && lineOf(first),
  );
}

/** About what the objects and strings take that are written out in an expression, and so are made anew each time. */
function bytesMadeBy(node: AnyNode | null): number {
  const holding = (parts: (AnyNode | null)[]): number =>
    parts.reduce((bytes, part) => bytes + BYTES.item + bytesMadeBy(part), BYTES.object);
  if (node?.type === 'ArrayExpression') return holding(node.elements);
  if (node?.type === 'ObjectExpression') return holding(node.properties);
  if (node?.type === 'Property') return bytesMadeBy(node.value);
  if (node?.type === 'TemplateLiteral') return holding(node.expressions);
  if (node?.type !== 'NewExpression') return 0;
  return 'name' in node.callee && /^(Map|Set)$/.test(node.callee.name) ? BYTES.collection : holding(node.arguments);
}

/** Calls to the guard: in each turn of a loop, in each function, and round whatever can make a large value or keeps a new one. */
function guardsIn(program: Program): Edit[] {
  const [opening, closing]: Edit[][] = [[], []];
  // The walk gives a node after its parts, so what opens later has to go first.
  const surround = (node: AnyNode, before: string, after: string): void => {
    opening.unshift({ at: node.start, text: before });
    closing.push({ at: node.end, text: after });
  };
  const measure = (node: Expression): void => surround(node, '$guard.made((', `), ${lineOf(node)})`);
  const keep = (node: AnyNode): void => {
    const bytes = bytesMadeBy(node);
    if (bytes > 0) surround(node, '$guard.kept((', `), ${bytes}, ${lineOf(node)})`);
  };
  const constructors = new Set<AnyNode>();
  full(program, (node) => node.type === 'NewExpression' && constructors.add(node.callee));
  full(program, (node) => {
    if (node.type === 'ImportExpression' || (node.type === 'MetaProperty' && node.meta.name === 'import'))
      throw refuseImport(node);
    if (/^(For|While|DoWhile)\w*Statement$/.test(node.type) && 'body' in node)
      surround(node.body as AnyNode, `{$guard.turn(${lineOf(node)});`, '}');
    else if (/Function(Declaration|Expression)$/.test(node.type) && 'body' in node) {
      const [body, call] = [node.body as AnyNode, `$guard.turn(${-lineOf(node)})`];
      if (body.type === 'BlockStatement') opening.unshift({ at: body.start + 1, text: `${call};` });
      else surround(body, `(${call}, `, ')');
    } else if (node.type === 'NewExpression' && !constructors.has(node)) measure(node);
    else if (node.type === 'ArrayExpression' && node.elements.some((item) => item?.type === 'SpreadElement'))
      measure(node);
    else if (node.type === 'CallExpression' && isMaker(node.callee)) measure(node);
    else if (node.type === 'CallExpression' && KEEPERS.has(methodOf(node.callee))) node.arguments.forEach(keep);
    else if (node.type === 'AssignmentExpression' && node.operator === '+=') keep(node.right);
    // `Array.from({ length })` would have made its array by the time that it returned.
    else if (
      node.type === 'ObjectExpression' &&
      node.properties.some((each) => 'key' in each && 'name' in each.key && each.key.name === 'length')
    )
      measure(node);
  });
  return [...closing, ...opening];
}

const methodOf = (callee: AnyNode): string =>
  callee.type === 'MemberExpression' && 'name' in callee.property ? callee.property.name : '';

/** A call within an optional chain cannot be wrapped without ending the chain. */
function isMaker(callee: AnyNode): boolean {
  if (callee.type === 'Identifier') return callee.name === 'Array' || callee.name === 'structuredClone';
  if (!MAKERS.has(methodOf(callee))) return false;
  for (let link: AnyNode = callee; 'optional' in link; link = 'object' in link ? link.object : link.callee)
    if (link.optional) return false;
  return true;
}

/**
 * The text of a function that takes a `Guard`, runs the module, and returns its default export. Unless `guarded`, the
 * code is as it was written. Throws a `CodeError` for text that is not such a module.
 */
export function compile(text: string, { guarded }: { guarded: boolean }): string {
  const program = parsed(text);
  const guards = guardsIn(program);
  const { edits, name } = unexported(text, program);
  let [script, from] = ['', 0];
  for (const { at, end = at, text: words } of [...(guarded ? guards : []), ...edits].sort((a, b) => a.at - b.at)) {
    script += text.slice(from, at) + words;
    from = end;
  }
  // A browser's debugger would fetch the address in such a comment.
  const body = (script + text.slice(from)).replace(/([#@]\s*source)(MappingURL|URL)/g, '$1 $2');
  return `(function ($guard) { 'use strict'; ${body}\n;return ${name}; })`;
}
