/** One error that a program has logged, however often. */
export interface LoggedError {
  /** The last line that said it. */
  line: string;
  count: number;
  lastAt: number | undefined;
}

export interface ErrorTally {
  add(line: string, at?: number): void;
  /** The few that matter most. */
  top(): LoggedError[];
}

const [MOST_DISTINCT, MOST_SHOWN, LONGEST_LINE] = [200, 5, 4000];
const LEVEL =
  /"(?:level|severity|levelname)"\s*:\s*"(?:error|fatal|panic|dpanic|critical)"|^[EF]\d{4} |\blevel=(?:error|fatal)\b|^.{0,80}?\b(?:ERROR|FATAL|CRITICAL)\b/;

export function createErrorTally(): ErrorTally {
  const errors = new Map<string, LoggedError>();
  return {
    add(whole, at) {
      const line = whole.slice(0, LONGEST_LINE);
      if (!LEVEL.test(line)) return;
      const gist = line.replace(/[\w-]*\d[\w-]*/g, '');
      if (errors.has(gist) || errors.size < MOST_DISTINCT)
        errors.set(gist, { line, count: (errors.get(gist)?.count ?? 0) + 1, lastAt: at });
    },
    top: () => [...errors.values()].sort((a, b) => b.count - a.count).slice(0, MOST_SHOWN),
  };
}
