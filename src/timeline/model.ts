/** What the page is given. It is masked as a report is, by the names of its fields. */
export interface Timeline {
  title: string;
  /** Likeliest first. */
  causes: TimelineCause[];
  namespaces: { name: string; lanes: TimelineLane[] }[];
  /** What the page lacks, in sentences. */
  cut: string[];
}

export interface TimelineCause {
  summary: string;
  /** The `id` of what it is about. */
  subject: number;
}

/** A workload, an object that belongs to none, or the namespace itself, which comes first. */
interface TimelineLane {
  name: string;
  subjects: LaneSubject[];
}

/** A pod or another object. */
export interface LaneSubject {
  id: number;
  /** Such as `pod/web-1`. */
  object: string;
  isTroubled: boolean;
  spans: LaneSpan[];
  moments: LaneMoment[];
  logs: { label: string; lines: string[] }[];
  manifest?: string | undefined;
}

export interface LaneSpan {
  from: number;
  to: number;
  phase: 'starting' | 'unready' | 'ready' | 'trouble' | 'done' | 'stopping' | 'exists';
  detail: string;
}

export interface LaneMoment {
  at: number;
  /** A `delete` is the job's, and a `step` is ours. */
  kind: 'warning' | 'delete' | 'step';
  detail: string;
}
