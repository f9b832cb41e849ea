import * as v from 'valibot';
import { readStoredFile } from '../../store/stored-file.ts';
import { leaveMark, recorderFiles } from './files.ts';

const IDENTITY = v.object({ authority: v.string(), cert: v.string(), key: v.string() });

/** The certificate that all recorders of one step show. It is made when it is first needed. */
export async function identityOf(directory: string): Promise<v.InferOutput<typeof IDENTITY>> {
  const { identity } = recorderFiles(directory);
  const known = readStoredFile(identity, IDENTITY);
  if (known) return known;
  const issued = await (await import('../certificate.ts')).issueCertificate();
  leaveMark(identity, JSON.stringify(issued));
  return issued;
}
