apiVersion: rehearse/v1
kind: Exceptions

run:
  - {code: outage, subject: Deployment/default/admin, owner: shop-team, purpose: An internal page., reviewBy: 2027-06-30}
  - {code: pending, subject: "*", owner: shop-team, purpose: Nodes were on order., reviewBy: 2026-06-30}

audit:
  - {code: daemonset-gap, subject: DaemonSet/default/agent, owner: gpu-team, purpose: Not needed., reviewBy: 2027-06-30}
