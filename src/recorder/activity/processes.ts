import { createHash } from 'node:crypto';
// `node:fs/promises` would load readline into every step. `fs.promises` does so only when it is used.
import fs from 'node:fs';
import { uptime } from 'node:os';
import { basename } from 'node:path';

export interface LocalProcess {
  pid: number;
  /** In clock ticks since boot. It tells the process from a later one with the same pid. */
  startTime: string;
  /** The program's name alone: arguments may hold secrets. */
  name: string;
  /** A digest of its name and arguments, the same for a restart from another directory. */
  program: string;
  /** A digest of its KUBECONFIG, which tells this job's run of a program from another job's. */
  kubeconfig: string;
}

/** A process that runs now, and since when, in epoch milliseconds. */
export type RunningProcess = LocalProcess & { startedAt: number };

/** The clock tick of /proc, whatever the kernel's own. */
const TICK_MS = 10;

export const digest = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);

/** Undefined for a process that has ended, even if nobody has reaped it yet. */
function startTimeOf(pid: number): string | undefined {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

const timeOf = (startTime: string): number => Date.now() - uptime() * 1000 + Number(startTime) * TICK_MS;

/** When a process started, in epoch milliseconds. */
export function startOf(pid: number | undefined): number | undefined {
  const startTime = pid && startTimeOf(pid);
  return startTime ? timeOf(startTime) : undefined;
}

export function hasEnded({ pid, startTime }: LocalProcess): boolean {
  try {
    return startTimeOf(pid) !== startTime;
  } catch {
    return false;
  }
}

/** The inode of the client's end of a connection to 127.0.0.1. Java's is in the IPv6 table. */
async function socketInode(clientPort: number, serverPort: number): Promise<string | undefined> {
  const address = (port: number): string =>
    `\\w*(?:0100007F|7F000001):${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const row = new RegExp(`: ${address(clientPort)} ${address(serverPort)}(?: +\\S+){6} +([1-9]\\d*)`);
  for (const table of ['tcp', 'tcp6']) {
    const inode = row.exec(await fs.promises.readFile(`/proc/net/${table}`, 'latin1'))?.[1];
    if (inode) return inode;
  }
  return undefined;
}

async function holdsSocket(pid: number, ...inodes: string[]): Promise<boolean> {
  const descriptors = await fs.promises.readdir(`/proc/${pid}/fd`).catch(() => []);
  const links = await Promise.all(
    descriptors.map((fd) => fs.promises.readlink(`/proc/${pid}/fd/${fd}`).catch(() => '')),
  );
  return inodes.some((inode) => links.includes(`socket:[${inode}]`));
}

async function describe(pid: number, only?: ReadonlySet<string>): Promise<LocalProcess | undefined> {
  const words = (await fs.promises.readFile(`/proc/${pid}/cmdline`, 'utf8')).split('\0').filter(Boolean);
  // A process that sets its own title has the arguments in the first word.
  const [path, ...args] = words.length === 1 ? (words[0]?.split(' ') ?? []) : words;
  const program = path && digest(basename(path), args);
  const startTime = program && (only?.has(program) ?? true) && startTimeOf(pid);
  if (!path || !program || !startTime) return undefined;
  const variables = (await fs.promises.readFile(`/proc/${pid}/environ`, 'utf8').catch(() => '')).split('\0');
  const kubeconfig = digest(variables.find((one) => one.startsWith('KUBECONFIG=')));
  const name = basename(path).replace(/\s.*/s, '');
  return { pid, startTime, name, program, kubeconfig };
}

const otherPids = async (): Promise<number[]> =>
  (await fs.promises.readdir('/proc')).map(Number).filter((pid) => pid > 0 && pid !== process.pid);

/** Every process that runs one of these programs, whether or not it has connected. */
export async function findRunning(programs: ReadonlySet<string>): Promise<RunningProcess[]> {
  const running: RunningProcess[] = [];
  for (const pid of programs.size > 0 ? await otherPids().catch(() => []) : []) {
    const found = await describe(pid, programs).catch(() => undefined);
    if (found) running.push({ ...found, startedAt: timeOf(found.startTime) });
  }
  return running;
}

/** Who is at the other end of a loopback connection. Found only on Linux, and only among this user's processes. */
export async function findProcess(
  clientPort: number,
  serverPort: number,
  likelyPids: number[],
): Promise<LocalProcess | undefined> {
  try {
    const inode = await socketInode(clientPort, serverPort);
    if (!inode) return undefined;
    for (const pid of likelyPids) if (await holdsSocket(pid, inode)) return await describe(pid);
    const pids = await otherPids();
    // A client that is new to us is most likely among the newest processes.
    for (const pid of pids.sort((a, b) => b - a)) if (await holdsSocket(pid, inode)) return await describe(pid);
  } catch {
    // There is no /proc, or the process ended meanwhile.
  }
  return undefined;
}

/** The processes with one of these `NAME=value` variables that are connected to a server on this port. */
export async function findConnected(
  port: number,
  variables: string[],
): Promise<(RunningProcess & { words: string[] })[]> {
  const row = new RegExp(
    `: \\S+ \\w+:${port.toString(16).toUpperCase().padStart(4, '0')} 01(?: +\\S+){5} +([1-9]\\d*)`,
    'g',
  );
  const read = (path: string): Promise<string> => fs.promises.readFile(`/proc/${path}`, 'latin1').catch(() => '');
  const inodes = [...(await Promise.all(['net/tcp', 'net/tcp6'].map(read))).join().matchAll(row)].map(
    ([, inode = '']) => inode,
  );
  const found = (await otherPids().catch(() => [])).map(async (pid) => {
    const isJobs = (await read(`${pid}/environ`)).split('\0').some((variable) => variables.includes(variable));
    const known = isJobs && (await holdsSocket(pid, ...inodes)) && (await describe(pid).catch(() => undefined));
    return known
      ? [{ ...known, startedAt: timeOf(known.startTime), words: (await read(`${pid}/cmdline`)).split('\0') }]
      : [];
  });
  return (await Promise.all(found)).flat();
}
