# All that kube-teardown can make use of. Listing and patching every kind includes Secrets and workloads, so treat
# this account as you would an administrator's.
apiVersion: v1
kind: Namespace
metadata:
  name: kube-teardown
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kube-teardown
  namespace: kube-teardown
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kube-teardown
rules:
  # Any kind can carry a finalizer, or be left outside the namespaces. These verbs also cover the evidence, logs,
  # webhooks and APIServices.
  - apiGroups: ["*"]
    resources: ["*"]
    verbs: [get, list, watch, patch, delete]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create]
  # For an orphaned entry in spec.finalizers, and for force.
  - apiGroups: [""]
    resources: [namespaces/finalize]
    verbs: [update]
  # Where OwnerReferencesPermissionEnforcement is on, as in OpenShift: to make an owner wait for its dependents.
  - apiGroups: ["*"]
    resources: ["*/finalizers"]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kube-teardown
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kube-teardown
subjects:
  - kind: ServiceAccount
    name: kube-teardown
    namespace: kube-teardown
