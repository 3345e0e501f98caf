apiVersion: rehearse/v1
kind: Bootstrap
pools:
  - name: general
  - name: gpu
