import { valueAt } from '../documents.ts';
import { type RawCustomResource, walk } from './content.ts';

/** What an object says of its own state, in its operator's words. */
export interface Statement {
  /** Such as `Ready=False`, `status.message` or an annotation's key. */
  label: string;
  text: string;
  /** A condition, a phase or an error field reports a failure. Anything else may be mere news. */
  isFailure: boolean;
  /** It says that a fault is absent, as `Degraded=False` does, and so gives no reason for anything. */
  isAllClear?: boolean;
}

const MOST_STATEMENTS = 12;
const LONGEST_TEXT = 1024;

const GOOD_TYPE =
  /(?<!not|un|in)(ready|available|synced|reconciled|healthy|succe\w+|accepted|programmed|established|valid|released)$/i;
const BAD_WORD = /fail|error|degraded|stalled|stuck|blocked|invalid|denied|unhealthy|unavailable|notready/i;
const DONE_REASON = /^(\w*completed|succeeded|finished|suspended|disabled|paused)$/i;
const DELETION_WORD = /delet|terminat|finaliz|cleanup|paused/i;
const MESSAGE_KEY = /^(\w*(message|error|errors)|reason|failureReason)$/i;
const PAUSE_KEY =
  /paused?$|suspend(ed)?$|skip[-_.]?reconcil|pause[-_.]?reconcil|reconcil\w*[-_.]?(paused|disabled|skip)/i;
const OFF = /^(false|0|no|)$/i;

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim().slice(0, LONGEST_TEXT) : '');

const namesFault = (word: string): boolean => BAD_WORD.test(word) && !/^no(?!t)/i.test(word);

/** Conditions come in both polarities, and only the type tells which. */
function isFailing(type: string, status: string, reason: string): boolean {
  if (namesFault(type)) return status === 'True';
  if (status !== 'False' || DONE_REASON.test(reason)) return false;
  return GOOD_TYPE.test(type) || namesFault(reason);
}

function ofConditions(conditions: unknown): Statement[] {
  return (Array.isArray(conditions) ? conditions : []).flatMap((condition) => {
    const field = (key: string): string => textOf(valueAt(condition, key));
    const [type = '', status = '', reason = '', message = ''] = ['type', 'status', 'reason', 'message'].map(field);
    const isFailure = isFailing(type, status, reason);
    const isOnDeletion = message && (DELETION_WORD.test(reason) || (DELETION_WORD.test(type) && status === 'True'));
    const text = [reason, message].filter(Boolean).join(': ');
    const statement = { label: `${type}=${status}`, text, isFailure };
    if (isFailure || isOnDeletion) return [statement];
    return status === 'False' && message ? [{ ...statement, isAllClear: namesFault(type) }] : [];
  });
}

function ofStatus(status: unknown): Statement[] {
  const fields = walk(status, 'status')
    .filter(({ depth, path, value }) => depth <= 2 && !path.startsWith('status.conditions') && textOf(value) !== '')
    .toArray();
  const failed = fields.find(
    ({ key, depth, value }) =>
      depth === 1 && /^(phase|state|status)$/.test(key) && /^\w*(fail|error|degraded)\w*$/i.test(textOf(value)),
  );
  const messages = fields.filter(({ key }) => MESSAGE_KEY.test(key));
  return [...(failed ? [failed] : []), ...messages].map(({ key, path, value }) => ({
    label: path,
    text: textOf(value),
    isFailure: failed !== undefined || (/error|failure/i.test(key) && !/^last/.test(key)),
  }));
}

function ofSwitches({ metadata, spec }: RawCustomResource): Statement[] {
  const isTelling = ([key, value]: [string, string]): boolean =>
    ((PAUSE_KEY.test(key) || /(error|failure)s?([-_.]?(message|reason))?$/i.test(key)) && !OFF.test(value)) ||
    (/reconcile(-policy)?$/.test(key) && /^(disabled|skip|false)$/i.test(value));
  const paused = ['paused', 'suspend'].filter((key) => valueAt(spec, key) === true);
  return [
    ...Object.entries(metadata?.annotations ?? {})
      .filter(isTelling)
      .map(([key, value]) => ({ label: `annotation ${key}`, text: textOf(value), isFailure: false })),
    ...paused.map((key) => ({ label: `spec.${key}`, text: 'true', isFailure: false })),
  ];
}

/** Its conditions that fail or are False with a message, status messages, and whatever pauses it or holds an error. Failures come first. */
export function statementsOf(raw: RawCustomResource): Statement[] {
  const all = [...ofConditions(valueAt(raw.status, 'conditions')), ...ofStatus(raw.status), ...ofSwitches(raw)];
  const weightOf = ({ isFailure, isAllClear }: Statement): number => (isFailure ? 2 : isAllClear ? 0 : 1);
  // Several conditions often carry one message.
  return all
    .sort((a, b) => weightOf(b) - weightOf(a))
    .filter(({ text }, index) => text.length < 8 || all.findIndex((other) => other.text === text) === index)
    .slice(0, MOST_STATEMENTS);
}
