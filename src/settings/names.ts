import { canMatch } from './can-match.ts';
import { GLOB_LIMITS, isWithinLimits } from './glob.ts';
import type { Given } from './values.ts';
import { checkLength, parseList, refuse, withoutComments } from './values.ts';
/** The length of a job's id, which takes the place of a trailing `*`. */
export const ID_LENGTH = 10;

const NAMESPACE = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAMESPACE_SHAPE = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const FINALIZER_SHAPE = /^([a-z0-9]([-a-z0-9.]*[a-z0-9])?\/)?[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?$/;
const OBJECT_SHAPE = /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?\/[^/]+$/;
const NAME_RULE = 'a namespace name (up to 63 lower-case letters, digits and inner dashes)';

export const isNamespaceName = (name: string): boolean => NAMESPACE.test(name);

export function checkNamespaceName(label: string, name: string): string {
  return isNamespaceName(name) ? name : refuse({ label, text: name }, NAME_RULE);
}

export function parseCreate(given: Given): string[] {
  const names = parseList(given);
  for (const name of names) {
    if (!isNamespaceName(name.replace(/\*$/, 'x'.repeat(ID_LENGTH)))) {
      refuse(given, `${NAME_RULE}, where a trailing * counts as ${ID_LENGTH}`, name);
    }
  }
  return names.filter((name, index) => name.endsWith('*') || names.indexOf(name) === index);
}

/** A glob that can match nothing is a mistake, and in `protect` or `keep-finalizers` a dangerous one. */
function parseGlobs(given: Given, letters: RegExp, name: RegExp, what: string, longest = Infinity): string[] {
  const globs = [...new Set(parseList(given))];
  for (const glob of globs) {
    const rest = glob
      .replace(/\{[^{},]*(?:,[^{},]*)+\}/g, (choices) => choices.replace(/[{},]/g, ''))
      .replace(/\[[\w-]+\]|[*?]/g, 'a');
    // As a glob, a list in a list would match names of one letter.
    if (/^\[\w{2,}\]$/.test(glob)) refuse(given, `${what}, without the brackets of a list`, glob);
    if (!isWithinLimits(glob)) refuse(given, `a shorter glob, of ${GLOB_LIMITS}`, glob);
    if (!letters.test(rest)) refuse(given, `${what}, or a glob for them with *, ?, {a,b} or [0-9]`, glob);
    if (!canMatch(glob, name, longest))
      refuse(given, `${what}, or a glob that can match one, with ranges from low to high`, glob);
  }
  return globs;
}

export const parseNamespaceGlobs = (given: Given): string[] =>
  parseGlobs(given, /^[a-z0-9][-a-z0-9]*$/, NAMESPACE_SHAPE, 'namespace names in lower case', 63);
const parseFinalizerGlobs = (given: Given): string[] =>
  parseGlobs(given, /^\w[\w./:-]*$/, FINALIZER_SHAPE, 'finalizer names');

export function parseStripped(given: Given): string[] {
  const globs = parseFinalizerGlobs(given);
  const expected = 'any finalizer but kubernetes, whose removal leaves ghost objects';
  return globs.includes('kubernetes') ? refuse(given, expected, 'kubernetes') : globs;
}

function parseObjectGlobs(given: Given): string[] {
  // A `*` crosses the slash, so a glob that has one needs none.
  const shape = new RegExp(`${OBJECT_SHAPE.source}|^[^/]+$`);
  const what = 'objects as resource.group/name';
  const globs = parseGlobs(given, /^\w[\w./:@+=~-]*$/, shape, what);
  const bare = globs.find((glob) => !/[*/]/.test(glob));
  return bare ? refuse(given, `${what}, such as clusterroles.rbac.authorization.k8s.io/viewer`, bare) : globs;
}

export function parseWorkloadGlobs(given: Given): string[] {
  const what = 'workloads as namespace/name';
  const globs = parseGlobs(given, /^[a-z0-9][-a-z0-9./]*$/, /^[-a-z0-9.]+(\/[-a-z0-9.]+)?$/, what);
  const bare = globs.find((glob) => !/[*/]/.test(glob));
  return bare ? refuse(given, `${what}, such as default/${bare}`, bare) : globs;
}

/** The globs that a job's marks carry, each with the parser of its input. */
export const PROTECTIONS = {
  protect: parseNamespaceGlobs,
  'keep-finalizers': parseFinalizerGlobs,
  'keep-objects': parseObjectGlobs,
};

/** Only joins the lines. The API server checks the rest, before anything is changed. */
export function parseSelector(given: Given): string {
  const lines = withoutComments(checkLength(given)).split(/[\r\n]+/);
  const terms = lines.map((line) => line.trim().replace(/^,|,$/g, '')).filter(Boolean);
  return terms.length === 0 && given.text.includes(',') ? refuse(given, 'a label selector') : terms.join(',');
}

/** `false` would upload under that name, where the user meant not to. */
export function parseArtifactName(given: Given): string {
  const isName = /^[^":<>|*?\\/\p{Cc}]{0,100}$/u.test(given.text) && !/^(true|false)$/i.test(given.text);
  return isName
    ? given.text
    : refuse(given, 'a name for the artifact, of up to 100 characters but for " : < > | * ? \\ /, or nothing');
}
