import { matchesGlob } from '../settings/glob.ts';

/**
 * What stripping a finalizer would cost. `external`: something outside the cluster, or data. `depends`: that, for
 * some specs, which we do not read. `cluster`: objects or effects elsewhere in the cluster. `low`: next to nothing.
 */
export type Risk = 'built-in' | 'external' | 'depends' | 'cluster' | 'low';

export interface Entry {
  risk: Risk;
  /** What stays behind. */
  leaves: string;
  /** Globs for the default name of the workload that owns it. */
  owners: string[];
}

type Row = [glob: string, risk: Risk, leaves: string, owners?: string, kinds?: string];

/** The first row that fits decides. Each name was seen in its project's source; the effects are a summary. */
// biome-ignore format: one line an entry
const ROWS: Row[] = [
  ['{kubernetes,foregroundDeletion,orphan}', 'built-in', 'dependent objects in the wrong state'],
  ['kubernetes.io/{pvc,pv,vac}-protection', 'built-in', 'a volume that is still in use'],
  ['batch.kubernetes.io/job-tracking', 'built-in', 'wrong Job counts'],
  ['customresourcecleanup.apiextensions.k8s.io', 'built-in', "the CRD's objects in etcd"],
  ['resource.kubernetes.io/delete-protection', 'built-in', 'a device that is still in use'],

  ['service.kubernetes.io/load-balancer-cleanup', 'external', 'a cloud load balancer'],
  ['service.eks.amazonaws.com/resources', 'external', 'an AWS load balancer'],
  ['{service,ingress,aga}.k8s.aws/resources', 'external', 'AWS load balancers and security groups', 'aws-load-balancer-controller'],
  ['{group.ingress.k8s.aws/*,gateway.k8s.aws/alb,gateway.k8s.aws/nlb}', 'external', 'AWS load balancers and security groups', 'aws-load-balancer-controller'],
  ['elbv2.k8s.aws/resources', 'external', 'AWS load balancer targets and firewall rules', 'aws-load-balancer-controller'],
  ['finalizers.*.services.k8s.aws*', 'external', 'the AWS resource', 'ack-*-controller'],
  ['{networking.gke.io/neg-finalizer,networking.gke.io/ingress-finalizer*,gke.networking.io/l4-*}', 'external', 'Google Cloud load balancers and endpoint groups'],
  ['finalizer.managedresource.crossplane.io', 'external', 'the cloud resource'],
  ['{finalizer,composite}.apiextensions.crossplane.io', 'external', 'composites and their cloud resources', 'crossplane'],
  ['cnrm.cloud.google.com/{finalizer,deletion-defender}', 'external', 'the Google Cloud resource', 'cnrm-controller-manager*'],
  ['serviceoperator.azure.com/finalizer', 'external', 'the Azure resource', 'azureserviceoperator-controller-manager'],
  ['{cluster,machine,machinepool}.cluster.x-k8s.io', 'external', 'whole clusters and their virtual machines', 'capi-controller-manager'],
  ['*.infrastructure.cluster.x-k8s.io', 'external', 'cloud networks and virtual machines'],
  ['finalizers.tf.contrib.fluxcd.io', 'external', 'the infrastructure that Terraform made', 'tofu-controller'],
  ['*.app.terraform.io/finalizer', 'external', 'Terraform workspaces and their infrastructure', 'hcp-terraform-operator'],
  ['finalizer.stack.pulumi.com', 'external', 'the infrastructure of the Pulumi stack', 'pulumi-kubernetes-operator'],
  ['{*.ceph.rook.io,ceph.rook.io/disaster-protection}', 'external', 'Ceph pools and disk data, without their recovery keys', 'rook-ceph-operator'],
  ['objectbucket.io/finalizer', 'external', 'the bucket'],
  ['longhorn.io', 'external', 'replica data on disks', 'longhorn-manager'],
  ['external-provisioner.volume.kubernetes.io/finalizer', 'external', 'the disk'],
  ['{snapshot,groupsnapshot}.storage.kubernetes.io/*-protection', 'external', 'storage snapshots, or a broken restore', 'snapshot-controller'],
  ['{pushsecret,generatorstate}.externalsecrets.io/finalizer', 'external', 'remote secrets and live credentials', 'external-secrets'],
  ['{acme.cert-manager.io/finalizer,finalizer.acme.cert-manager.io}', 'external', 'a DNS TXT record', 'cert-manager'],
  ['workflows.argoproj.io/artifact-gc', 'external', 'artifacts in buckets', 'workflow-controller'],
  ['ray.io/gcs-ft-redis-cleanup-finalizer', 'external', 'keys in Redis', 'kuberay-operator'],
  ['mongodbatlas/finalizer', 'external', 'Atlas clusters and users', 'mongodb-atlas-operator'],
  ['{*.actions.github.com/*finalizer,runner.actions.summerwind.dev}', 'external', 'runners registered at GitHub', '*gha-rs-controller'],
  ['tailscale.com/*finalizer', 'external', 'tailnet devices and proxies'],
  ['percona.com/delete-backup', 'external', 'backup files', 'percona-xtradb-cluster-operator'],
  ['{*controller,wrangler}.cattle.io/*', 'external', 'clusters and virtual machines', 'rancher', '*{cluster,node,machine,nodepool}s.*'],
  ['chaos-mesh/records', 'external', 'a fault that is still active outside the cluster', 'chaos-controller-manager', '{aws,gcp,azure,physicalmachine}chaos*'],

  ['finalizers.fluxcd.io', 'cluster', 'all that Flux applied, even on other clusters', 'kustomize-controller', '*.kustomize.toolkit.fluxcd.io'],
  ['finalizers.fluxcd.io', 'cluster', 'all that Flux applied, even on other clusters', 'helm-controller', '*.helm.toolkit.fluxcd.io'],
  ['finalizers.fluxcd.io', 'cluster', 'all that Flux applied or stored'],
  ['{resources,pre-delete,post-delete}-finalizer.argocd.argoproj.io*', 'cluster', 'all that Argo CD applied, with its hooks not run', 'argocd-application-controller'],
  ['operators.coreos.com/csv-cleanup', 'cluster', 'cluster RBAC and webhook configurations', 'olm-operator'],
  ['{*controller,wrangler}.cattle.io/*', 'cluster', "Rancher's RBAC", 'rancher cattle-cluster-agent'],
  ['chaos-mesh/records', 'cluster', 'faults that are still active', 'chaos-controller-manager'],
  ['{hnc.x-k8s.io,hnc.x-k8s.io/hasSubnamespace}', 'cluster', 'child namespaces', 'hnc-controller-manager'],
  ['finalizer.keda.sh', 'cluster', 'a replica count that is not restored', 'keda-operator'],
  ['kueue.x-k8s.io/{resource-in-use,managed}', 'cluster', 'stale quota use', 'kueue-controller-manager'],
  ['domainmappings.serving.knative.dev', 'cluster', 'a ClusterDomainClaim', 'knative-serving'],

  ['routes.serving.knative.dev', 'low', 'nothing of note', 'knative-serving'],
  ['strimzi.io/topic-operator', 'depends', 'the topic, if Kafka outlives the namespace', '*-entity-operator'],
  ['deletion.finalizers.rabbitmqclusters.rabbitmq.com', 'low', 'pods that are slow to stop', 'rabbitmq-cluster-operator'],
  ['deletion.finalizers.*.rabbitmq.com', 'depends', 'objects in a broker that outlives the namespace', 'messaging-topology-operator'],
  ['apps.victoriametrics.com/finalizer', 'low', 'cluster RBAC', 'victoria-metrics-operator'],
  ['kubevirt.io/{foregroundDeleteVirtualMachine,virtualMachineControllerFinalize}', 'depends', 'a guest that has not stopped', 'virt-controller'],
  ['chains.tekton.dev*', 'low', 'a run that is not signed', 'tekton-chains-controller'],
  ['results.tekton.dev/{taskrun,pipelinerun}', 'low', 'a run that is not archived', 'tekton-results-watcher'],
  ['kiali.io/finalizer', 'depends', 'cluster RBAC, and a Kiali server elsewhere', 'kiali-operator'],
  ['{kubedb.com,kubedb.com/*}', 'depends', 'whatever the deletionPolicy would have removed or kept', 'kubedb-*'],
  ['percona.com/delete-{pxc-pods-in-order,pxc-pvc,proxysql-pvc,ssl}', 'low', 'nothing outside the namespace', 'percona-xtradb-cluster-operator'],
  ['opentelemetrycollector.opentelemetry.io/finalizer', 'low', 'cluster RBAC', 'opentelemetry-operator'],
];

/** Their controllers often run in a managed control plane, where no pod of theirs can be seen. */
// biome-ignore format: a list of words
const CLOUD_DOMAINS = [
  'aws', 'amazonaws.com', 'amazon.com', 'google.com', 'googleapis.com', 'gke.io', 'gke.networking.io', 'azure.com',
  'azure.io', 'microsoft.com', 'oraclecloud.com', 'oci.oracle.com', 'cloud.ibm.com', 'ibmcloud.ibm.com',
  'alibabacloud.com', 'aliyun.com', 'k8s.alibaba', 'cloud.tencent.com', 'tencentcloud.com', 'huaweicloud.com',
  'digitalocean.com', 'hetzner.cloud', 'linode.com', 'scaleway.com', 'ovhcloud.com', 'ovh.net', 'exoscale.com',
  'vultr.com', 'civo.com', 'ionos.com', 'yandex.cloud', 'cloudflare.com', 'openstack.org', 'upbound.io',
];

const isCloud = (domain: string): boolean => CLOUD_DOMAINS.some((cloud) => `.${domain}`.endsWith(`.${cloud}`));

export const domainOf = (finalizer: string): string => finalizer.split('/', 1)[0]?.toLowerCase() ?? '';

/** `kind` is such as `widgets.example.com`. */
export function lookUp(finalizer: string, kind: string): Entry | undefined {
  const row = ROWS.find(([glob, , , , kinds = '*']) => matchesGlob(finalizer, glob) && matchesGlob(kind, kinds));
  if (row) return { risk: row[1], leaves: row[2], owners: row[3]?.split(' ') ?? [] };
  if (!isCloud(domainOf(finalizer)) && !isCloud(kind)) return undefined;
  return { risk: 'external', leaves: 'whatever it stands for at the cloud provider', owners: [] };
}
