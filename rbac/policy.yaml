# The cluster's policy, and the right of every account to read it. Edit the three lists, then: kubectl apply -f policy.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: kube-teardown
  namespace: kube-public
data:
  protect: ""
  keep-objects: ""
  keep-finalizers: ""
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kube-teardown-policy
  namespace: kube-public
rules:
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [kube-teardown]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kube-teardown-policy
  namespace: kube-public
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kube-teardown-policy
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:authenticated
