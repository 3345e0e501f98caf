apiVersion: rehearse/v1
kind: Exceptions

run:
  - code: outage
    subject: Deployment/shop/feature-store
    upTo: risky
    messageContains: No pod serves
    owner: shop-team
    purpose: Its clients retry for a minute.
    reviewBy: 2027-06-30
  - code: daemonset-gap
    subject: [DaemonSet/*/node-exporter]
    owner: observability-team
    purpose: The GPU nodes have an exporter of their own.
    reviewBy: 2027-03-31

audit:
  - code: blanket-toleration
    subject: DaemonSet/shop/cni
    owner: network-team
    purpose: It must run on every node.
    reviewBy: 2027-06-30
