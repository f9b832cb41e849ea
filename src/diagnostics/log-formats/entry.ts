import type { Fields } from './fields.ts';
import { jsonFields, pairFields } from './fields.ts';

/** A line that starts an entry of a log. */
export interface LogEntry {
  isError: boolean;
  /** Its message and its error. */
  text: string;
  fields?: Fields;
}

const SEVERE = 'ERROR|ERRO|ERR|FATAL|FATA|FTL|DPANIC|PANIC|PANI|CRITICAL|CRIT|SEVERE|ALERT|EMERGENCY';
const MILD = 'TRACE|TRAC|DEBUG|DEBU|DBG|INFO|INF|NOTICE|WARNING|WARN|WRN';
/** slog writes a level above ERROR as ERROR+4. */
const IS_SEVERE = new RegExp(`^(?:${SEVERE})(?:\\+\\d+)?$`, 'i');
const IS_MILD = new RegExp(`^(?:${MILD})$`, 'i');
const LEVEL = new RegExp(`^(\\[ ?)?((?:${SEVERE}|${MILD})(?:\\+\\d+)?)(?: *\\]|\\[[^\\]]{0,40}\\]|(?=[\\s:|]|$))`, 'i');
/** What may come before the level: a time, a thread in brackets, a dash, or a logger's name before a dash or bracket. */
const HEADER_PART = /^(?:\[[^\]]{0,120}\]|\d[\w:.,/+-]{0,40}|[-|]|[\w.]{1,80}(?= +(?:\[|[-|] )))\s+/;
const MOST_HEADER_PARTS = 8;
const KLOG = /^([IWEF])\d{4} [\d:.]+ +\d+ [^\s\]]+\] */;
/** The thread and class that logback, log4j and Spring Boot put before the message. */
const JAVA_ORIGIN = /^(?:\d+ --- )?(?:\[[^\]]{0,120}\] +){0,2}\w+\.[\w.$]+(?::\d+)? +[-:] /;
const LOGR_PAIRS = /^(?:[^\s"]+ +){0,4}(?:"(?:logger|ts|caller)"=\S+ ){0,3}"(?:msg|level)"=/;

const LEVEL_KEYS = ['level', 'severity', 'levelname', 'log.level', 'lvl', '@level'];
const MESSAGE_KEYS = ['msg', 'message', '@message', 'event'];
const ERROR_KEYS = [
  'error',
  'err',
  'error.message',
  'thrown.message',
  'throwable.message',
  'exception.message',
  'exception.exception_message',
];
const TRACE_KEYS = ['stack_trace', 'exc_info', 'exception'];

const firstOf = (fields: Fields, keys: string[]): string | undefined =>
  keys.map((key) => fields.get(key)).find(Boolean);

/** Python's traceback ends with its exception, and Java's starts with it. */
function exceptionIn(trace = ''): string | undefined {
  const [first, ...rest] = trace.split('\n');
  if (first?.startsWith('Traceback'))
    return rest.slice(rest.findLastIndex((line) => line.startsWith('  ')) + 1).join('\n');
  return trace.split('\n\tat ')[0];
}

function textOf(fields: Fields, message = firstOf(fields, MESSAGE_KEYS) ?? ''): string {
  const error = (firstOf(fields, ERROR_KEYS) ?? exceptionIn(firstOf(fields, TRACE_KEYS)))?.trim();
  return error && !message.includes(error) ? [message.replace(/\.$/, ''), error].filter(Boolean).join(': ') : message;
}

/** logr, and Kubernetes' JSON, give a level to all lines but errors. */
function isLevelLessError(fields: Fields): boolean {
  const hasLevel = fields.has('v') || fields.values().some((value) => IS_MILD.test(value));
  return !hasLevel && fields.has('msg') && (fields.has('error') || fields.has('err'));
}

function structured(line: string, fields: Fields, mayLackLevel: boolean): LogEntry {
  const level = firstOf(fields, LEVEL_KEYS);
  const isError = level === undefined ? mayLackLevel && isLevelLessError(fields) : IS_SEVERE.test(level);
  return { isError, text: isError ? textOf(fields) || line : '', fields };
}

function klogError(body: string): LogEntry {
  const isStructured = /^"(?:[^"\\]|\\.)*"(?:$| [^\s=]+=)/.test(body) || LOGR_PAIRS.test(body);
  const fields = isStructured ? pairFields(body) : undefined;
  return { isError: true, text: (fields && textOf(fields)) || body, fields };
}

/** zap's console parts logger, caller, message and fields by tabs. */
function consoleError(body: string): LogEntry {
  const parts = body.split('\t');
  const fields = parts.length > 1 && parts.at(-1)?.startsWith('{"') ? jsonFields(parts.pop() as string) : new Map();
  const start = parts.findIndex((part, index) => index > 1 || index === parts.length - 1 || part.includes(' '));
  return { isError: true, text: textOf(fields, parts.slice(start).join('\t')), fields };
}

/** The first level in the header counts, so no word of the message can. */
function withHeader(line: string): LogEntry | undefined {
  let rest = line;
  for (let parts = 0; parts < MOST_HEADER_PARTS; parts++) {
    const [whole = '', bracket, level] = LEVEL.exec(rest) ?? [];
    const body = rest.slice(whole.length);
    // A sentence may start with "error" too.
    if (level && (level === level.toUpperCase() || bracket || body.startsWith('\t'))) {
      if (!IS_SEVERE.test(level)) return { isError: false, text: '' };
      if (body.startsWith('\t')) return consoleError(body.slice(1));
      return { isError: true, text: body.replace(/^\s*(?::|[-|] )?\s*/, '').replace(JAVA_ORIGIN, '') };
    }
    const part = HEADER_PART.exec(rest);
    if (!part) break;
    rest = rest.slice(part[0].length);
  }
  return undefined;
}

/** Undefined for a line with no level, such as one of a stack trace. Fields are kept whole, or not at all. */
export function readEntry(line: string): LogEntry | undefined {
  if (line.startsWith('{')) return structured(line, jsonFields(line), true);
  const klog = KLOG.exec(line);
  if (klog)
    return /[EF]/.test(klog[1] as string) ? klogError(line.slice(klog[0].length)) : { isError: false, text: '' };
  if (/^[\w.@]+=/.test(line)) return structured(line, pairFields(line), false);
  return withHeader(line) ?? (LOGR_PAIRS.test(line) ? structured(line, pairFields(line), true) : undefined);
}
