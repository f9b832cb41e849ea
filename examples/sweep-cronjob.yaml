# Sweeps what the jobs of every repository left, hourly, from inside the cluster. Its account may read and delete any
# kind, Secrets included, so treat this namespace as you would an administrator's.
apiVersion: v1
kind: Namespace
metadata:
  name: kube-teardown-sweep
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sweep
  namespace: kube-teardown-sweep
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kube-teardown-sweep
# As in rbac/full.yaml, less the right to create namespaces.
rules:
  - apiGroups: ["*"]
    resources: ["*"]
    verbs: [get, list, watch, patch, delete]
  - apiGroups: [""]
    resources: [namespaces/finalize]
    verbs: [update]
  - apiGroups: ["*"]
    resources: ["*/finalizers"]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kube-teardown-sweep
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kube-teardown-sweep
subjects:
  - kind: ServiceAccount
    name: sweep
    namespace: kube-teardown-sweep
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: sweep
  namespace: kube-teardown-sweep
spec:
  schedule: 17 * * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # A namespace that stays blocked fails the Job. The next one tries again.
      backoffLimit: 0
      activeDeadlineSeconds: 900
      template:
        spec:
          serviceAccountName: sweep
          restartPolicy: Never
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000 # On OpenShift, which assigns one, leave this out.
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: sweep
              image: node:24.16.0-slim
              command:
                [
                  npx,
                  --yes,
                  --allow-remote=all,
                  --package=$(PACKAGE),
                  kube-teardown,
                  sweep,
                  --in-cluster,
                  --timeout=10m,
                ]
              env:
                # This and the image run with the account's rights, so each names one exact version.
                - name: PACKAGE
                  value: https://github.com/your-org/kube-teardown/releases/download/v1.1.0/kube-teardown-1.1.0.tgz
                - name: HOME
                  value: /tmp
                # With a token that may read actions and pull requests, it takes a namespace as soon as its run is over
                # or its pull request closed. Without one it goes by the ttl, and leaves previews.
                - name: GITHUB_TOKEN
                  valueFrom:
                    secretKeyRef:
                      name: github
                      key: token
                      optional: true
              resources:
                requests:
                  cpu: 100m
                  memory: 256Mi
                limits:
                  memory: 512Mi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: tmp
                  mountPath: /tmp
          volumes:
            - name: tmp
              emptyDir: {}
