# For one team, whose namespaces are named team-a-*. Replace team-a everywhere with the team's name.
#
# The account can repair anything inside those namespaces. Elsewhere it can only read what shows whether an operator is
# alive. That includes the specs of pods, and no Secrets. It removes nothing outside, not even a dead webhook.
#
# The job gives itself its rights in each namespace that it makes:
#
#   kubectl -n "$NAMESPACE" create rolebinding kube-teardown --dry-run=client -o yaml \
#     --clusterrole kube-teardown-team-a-inside --serviceaccount kube-teardown:kube-teardown-team-a | kubectl apply -f -
#
# Do not apply this before Kubernetes 1.30. RBAC cannot match a prefix, so only the admission policy below keeps the
# account from binding that role in other namespaces.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kube-teardown-team-a
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: ["", rbac.authorization.k8s.io]
        apiVersions: ["*"]
        resources: [namespaces, namespaces/finalize, namespaces/status, rolebindings]
        operations: [CREATE, UPDATE, DELETE]
  matchConditions:
    # Also the account of a team whose name is the start of this one's, as shop is of shop-api.
    - name: a-teams-account
      expression: >-
        request.userInfo.username.startsWith('system:serviceaccount:kube-teardown:kube-teardown-') &&
        'system:serviceaccount:kube-teardown:kube-teardown-team-a-'.startsWith(request.userInfo.username + '-')
  variables:
    - name: isTheTeam
      expression: request.userInfo.username == 'system:serviceaccount:kube-teardown:kube-teardown-team-a'
    - name: name
      expression: "request.resource.resource == 'namespaces' ? request.name : request.namespace"
  validations:
    - expression: "!variables.isTheTeam || variables.name.startsWith('team-a-')"
      message: This account may change only namespaces named team-a-*.
      reason: Forbidden
    - expression: variables.isTheTeam || !(variables.name + '-').startsWith('team-a-')
      message: Namespaces named team-a-* belong to the team team-a.
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kube-teardown-team-a
spec:
  policyName: kube-teardown-team-a
  validationActions: [Deny]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-teardown
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kube-teardown-team-a
  namespace: kube-teardown
---
# Bound inside each of the team's namespaces, and never cluster-wide.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kube-teardown-team-a-inside
rules:
  - apiGroups: ["*"]
    resources: ["*"]
    verbs: [get, list, watch, patch, delete]
  - apiGroups: ["*"]
    resources: ["*/finalizers"]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kube-teardown-team-a
rules:
  # The admission policy confines these writes to the team's namespaces.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [namespaces/finalize]
    verbs: [update]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [create]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [kube-teardown-team-a-inside]
    verbs: [bind]
  # Evidence on whether a finalizer's operator is alive, and on what else holds a namespace.
  - apiGroups: [""]
    resources: [pods, serviceaccounts, services, events, nodes, persistentvolumes]
    verbs: [get, list, watch]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [get, list, watch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles, clusterrolebindings, roles, rolebindings]
    verbs: [get, list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [get, list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [get, list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources:
      - validatingwebhookconfigurations
      - mutatingwebhookconfigurations
      - validatingadmissionpolicies
      - mutatingadmissionpolicies
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kube-teardown-team-a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kube-teardown-team-a
subjects:
  - kind: ServiceAccount
    name: kube-teardown-team-a
    namespace: kube-teardown
---
# Without the right to read the cluster's policy, this account would ignore it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kube-teardown-team-a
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
  name: kube-teardown-team-a
  namespace: kube-public
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kube-teardown-team-a
subjects:
  - kind: ServiceAccount
    name: kube-teardown-team-a
    namespace: kube-teardown
