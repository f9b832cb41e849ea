import type { Secrets } from '../masking/secrets.ts';
import type { Api } from './client/api.ts';
import type { KubeconfigSource } from './client/kubeconfig/locate.ts';
import type { Kubeconfig } from './client/kubeconfig/model.ts';
import type { ContextTarget } from './client/kubeconfig/target.ts';

/** Where to find the cluster, as the user said it. Whatever is absent resolves as it does for kubectl. */
export interface ClusterChoice {
  /** A path, or the file's content, plain or in base64. */
  kubeconfig?: string | undefined;
  context?: string | undefined;
  /** The pod's own ServiceAccount. */
  inCluster?: boolean;
}

/** What logging in takes from its session. */
export interface Surroundings {
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  /** An OIDC refresh token works once, so a process that runs beside the tests leaves it to them. */
  spendsNoToken?: boolean;
}

/** A context, and the kubeconfig that it came from. */
export interface Way {
  target: ContextTarget;
  source: KubeconfigSource;
}

/** A cluster that has answered and accepted our credentials. */
export interface Cluster extends Way {
  api: Api;
  server: string;
  context: string;
  /** The UID of `kube-system`, where it is readable. */
  uid?: string | undefined;
  /** The namespace of the pod that this process runs in. */
  ownNamespace?: string | undefined;
  config: Kubeconfig;
  /** Whether the credential is a client certificate, from the kubeconfig or from its plugin. */
  usesCertificate: boolean;
  /** Whether a request so far had to go through OpenShift's projects. */
  usesProjects(): boolean;
}

/** As much of it as a job's end has too. */
export type Reached = Pick<Cluster, 'api' | 'target' | 'source' | 'server' | 'uid' | 'ownNamespace'>;

/** Which cluster a job's main step spoke to. It is stored in the tracking file, so it holds no credentials. */
export interface ClusterPin {
  /** Absolute paths of the kubeconfig files, as they were resolved. */
  files: string[];
  /** A 0600 copy of the context, for when a later step changes or removes those files. */
  snapshot: string;
  context: string;
  server: string;
  /** The UID of `kube-system`, where it was readable. */
  uid?: string | undefined;
}

export type Reconnection =
  | ({ kind: 'connected'; api: Api } & Way)
  /**
   * `gone`: a local cluster, such as kind, was deleted or made anew. `away`: a local server, such as a tunnel, refuses
   * connections, and its cluster may well be there. `swapped`: any other was replaced.
   */
  | { kind: 'gone' | 'away' | 'swapped' | 'unreachable'; message: string };
