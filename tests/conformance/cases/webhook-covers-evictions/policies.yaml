apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: evictions
webhooks:
- name: evictions.policy.example
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions:
  - v1
  timeoutSeconds: 1
  clientConfig:
    service:
      namespace: policy
      name: judge
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - pods/eviction
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: In
      values:
      - evictions
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: deletions
webhooks:
- name: deletions.policy.example
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions:
  - v1
  timeoutSeconds: 1
  clientConfig:
    service:
      namespace: policy
      name: judge
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - DELETE
    resources:
    - pods
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: In
      values:
      - deletions
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: labels
webhooks:
- name: labels.policy.example
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions:
  - v1
  timeoutSeconds: 1
  clientConfig:
    service:
      namespace: policy
      name: judge
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - pods
  objectSelector:
    matchLabels:
      app: chosen
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: lenient
webhooks:
- name: lenient.policy.example
  failurePolicy: Ignore
  sideEffects: None
  admissionReviewVersions:
  - v1
  timeoutSeconds: 1
  clientConfig:
    service:
      namespace: policy
      name: judge
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - pods
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: In
      values:
      - lenient
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: orphaned
webhooks:
- name: orphaned.policy.example
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions:
  - v1
  timeoutSeconds: 1
  clientConfig:
    service:
      namespace: policy
      name: gone
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - '*'
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: In
      values:
      - orphaned
