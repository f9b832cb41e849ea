/** The fields of a structured line. Of two with one key the first counts, as loggers write their own first. */
export type Fields = Map<string, string>;

// A string may lack its end, so that no quote is tried twice.
const JSON_TOKEN = /"(?:[^"\\]|\\.)*"?|[{}[\]:]|[^\s"{}[\]:,]+/g;
const PAIR = /(?:("[^"\\]*"|[^\s"=]+)=)?("(?:[^"\\]|\\.)*"?|\S+)/g;

/** A string that was cut short is dropped, as half a credential is no longer recognised. */
function unquoted(token: string): string {
  if (!token.startsWith('"')) return token;
  if (!/^"(?:[^"\\]|\\.)*"$/.test(token)) return '';
  if (!token.includes('\\')) return token.slice(1, -1);
  try {
    return JSON.parse(token);
  } catch {
    // Go has escapes that JSON lacks.
    return token.slice(1, -1);
  }
}

/** The top two levels, with keys such as `error.message`. Unlike `JSON.parse`, it reads a line that was cut short. */
export function jsonFields(text: string): Fields {
  const fields: Fields = new Map();
  const path: string[] = [];
  let previous = '';
  for (const [token] of text.matchAll(JSON_TOKEN)) {
    if (token === '{' || token === '[') path.push('');
    else if (token === '}' || token === ']') path.pop();
    else if (token === ':') path.splice(-1, 1, unquoted(previous.slice(0, 100)));
    else if (previous === ':' && path.length <= 2 && !fields.has(path.join('.')))
      fields.set(path.join('.'), token === 'null' ? '' : unquoted(token));
    previous = token;
  }
  return fields;
}

/** Pairs such as `key="value"`. A quoted text that comes first is the message, as klog writes it. */
export function pairFields(text: string): Fields {
  const fields: Fields = new Map();
  for (const { 1: key, 2: value = '', index } of text.matchAll(PAIR)) {
    const name = key ? unquoted(key) : index === 0 && value.startsWith('"') && 'msg';
    if (name && !fields.has(name)) fields.set(name, unquoted(value));
  }
  return fields;
}
