/** Commas inside the parentheses of `in (a,b)` separate no terms. */
const termsOf = (selector = '') => (selector.match(/(?:[^,(]|\([^)]*\))+/g) ?? []).map((term) => term.trim());

function parseTerm(term, read) {
  const [, not, key, operator, values = ''] =
    /^(!?)([\w./-]+)\s*(?:(!=|==|=|notin|in)\s*\(?([^)]*)\)?)?$/.exec(term) ?? [];
  if (!key) throw new Error(`Not a selector: ${term}`);
  if (!operator) return (object) => (read(object, key) === undefined) === Boolean(not);
  const wanted = values.split(',').map((value) => value.trim());
  return (object) => wanted.includes(read(object, key)) !== ['!=', 'notin'].includes(operator);
}

const labelOf = ({ metadata }, key) => metadata.labels?.[key];
const fieldOf = (object, path) => String(path.split('.').reduce((value, key) => value?.[key], object) ?? '');

/** Returns the test of whether an object fits a request's label and field selectors. */
export function parseSelectors({ labelSelector, fieldSelector } = {}) {
  const tests = [
    ...termsOf(labelSelector).map((term) => parseTerm(term, labelOf)),
    ...termsOf(fieldSelector).map((term) => parseTerm(term, fieldOf)),
  ];
  return (object) => tests.every((test) => test(object));
}
