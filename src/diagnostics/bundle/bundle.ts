import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Why something is missing from a bundle, whole or in part. */
export type Loss = 'log-too-long' | 'object-too-large' | 'no-room' | 'no-time' | 'unread' | 'unwritten';

export interface Bundle {
  directory: string;
  /** Paths in the directory, with forward slashes. */
  files: string[];
  /** How many more bytes may be saved. */
  room: number;
  losses: Map<Loss, { count: number; example: string }>;
}

const BUNDLE_BYTES: number = 64 * 1024 * 1024;
export const [LOG_BYTES, LOG_LINES] = [1024 * 1024, 5000];
export const OBJECT_BYTES: number = 256 * 1024;

export const openBundle = (directory: string): Bundle => ({
  directory,
  files: [],
  room: BUNDLE_BYTES,
  losses: new Map(),
});

export function noteLoss({ losses }: Bundle, loss: Loss, example: string): undefined {
  const earlier = losses.get(loss);
  losses.set(loss, { count: (earlier?.count ?? 0) + 1, example: earlier?.example ?? example });
}

/** Takes room for this text, if there is enough. */
export function reserve(bundle: Bundle, text: string, what: string): string | undefined {
  const bytes = Buffer.byteLength(text);
  if (bytes > bundle.room) return noteLoss(bundle, 'no-room', what);
  bundle.room -= bytes;
  return text;
}

/** The parts of the path come from the cluster, so none may lead out of the directory. */
export function save(bundle: Bundle, parts: string[], text: string | undefined): void {
  if (!text) return;
  const path = parts.map((part) => part.replace(/[^\w.-]|^\./g, '_').slice(-250)).join('/');
  try {
    mkdirSync(dirname(join(bundle.directory, path)), { recursive: true });
    writeFileSync(join(bundle.directory, path), text);
    bundle.files.push(path);
  } catch (error) {
    noteLoss(bundle, 'unwritten', (error as Error).message);
  }
}
