apiVersion: apps/v1
kind: Deployment
metadata:
  name: plain
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: plain
  template:
    metadata:
      labels:
        app: plain
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-network
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: host-network
  template:
    metadata:
      labels:
        app: host-network
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      hostNetwork: true
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-pid
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: host-pid
  template:
    metadata:
      labels:
        app: host-pid
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      hostPID: true
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-ipc
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: host-ipc
  template:
    metadata:
      labels:
        app: host-ipc
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      hostIPC: true
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: privileged
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: privileged
  template:
    metadata:
      labels:
        app: privileged
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          privileged: true
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chown
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: chown
  template:
    metadata:
      labels:
        app: chown
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          capabilities:
            add:
            - CHOWN
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: net-raw
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: net-raw
  template:
    metadata:
      labels:
        app: net-raw
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          capabilities:
            add:
            - NET_RAW
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-path
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: host-path
  template:
    metadata:
      labels:
        app: host-path
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      volumes:
      - name: v
        hostPath:
          path: /srv
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nfs
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: nfs
  template:
    metadata:
      labels:
        app: nfs
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      volumes:
      - name: v
        nfs:
          path: /srv
          server: files.example
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-port
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: host-port
  template:
    metadata:
      labels:
        app: host-port
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        ports:
        - containerPort: 80
          hostPort: 8080
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: apparmor
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: apparmor
  template:
    metadata:
      labels:
        app: apparmor
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          appArmorProfile:
            type: Unconfined
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: apparmor-note
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: apparmor-note
  template:
    metadata:
      labels:
        app: apparmor-note
      annotations:
        container.apparmor.security.beta.kubernetes.io/main: unconfined
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: selinux-type
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: selinux-type
  template:
    metadata:
      labels:
        app: selinux-type
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        seLinuxOptions:
          type: spc_t
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: selinux-user
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: selinux-user
  template:
    metadata:
      labels:
        app: selinux-user
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          seLinuxOptions:
            user: u
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: selinux-engine
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: selinux-engine
  template:
    metadata:
      labels:
        app: selinux-engine
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          seLinuxOptions:
            type: container_engine_t
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: proc-mount
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: proc-mount
  template:
    metadata:
      labels:
        app: proc-mount
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          procMount: Unmasked
      terminationGracePeriodSeconds: 1
      hostUsers: false
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: seccomp
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: seccomp
  template:
    metadata:
      labels:
        app: seccomp
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        seccompProfile:
          type: Unconfined
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sysctl
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: sysctl
  template:
    metadata:
      labels:
        app: sysctl
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        sysctls:
        - name: net.core.somaxconn
          value: '1'
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keepalive
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: keepalive
  template:
    metadata:
      labels:
        app: keepalive
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_keepalive_time
          value: '1'
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rmem
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: rmem
  template:
    metadata:
      labels:
        app: rmem
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_rmem
          value: '1'
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: probe-host
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: probe-host
  template:
    metadata:
      labels:
        app: probe-host
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        livenessProbe:
          tcpSocket:
            host: db.example
            port: 80
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hook-host
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: hook-host
  template:
    metadata:
      labels:
        app: hook-host
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        lifecycle:
          postStart:
            httpGet:
              host: db.example
              port: 80
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-process
  namespace: baseline
spec:
  selector:
    matchLabels:
      app: host-process
  template:
    metadata:
      labels:
        app: host-process
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      securityContext:
        windowsOptions:
          hostProcess: true
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tight
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: tight
  template:
    metadata:
      labels:
        app: tight
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: by-pod
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: by-pod
  template:
    metadata:
      labels:
        app: by-pod
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: escalates
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: escalates
  template:
    metadata:
      labels:
        app: escalates
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keeps
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: keeps
  template:
    metadata:
      labels:
        app: keeps
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: binds
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: binds
  template:
    metadata:
      labels:
        app: binds
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
            add:
            - NET_BIND_SERVICE
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chown
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: chown
  template:
    metadata:
      labels:
        app: chown
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
            add:
            - CHOWN
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any-user
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: any-user
  template:
    metadata:
      labels:
        app: any-user
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pod-root
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: pod-root
  template:
    metadata:
      labels:
        app: pod-root
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: false
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: user-zero
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: user-zero
  template:
    metadata:
      labels:
        app: user-zero
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          runAsUser: 0
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: no-seccomp
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: no-seccomp
  template:
    metadata:
      labels:
        app: no-seccomp
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nfs
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: nfs
  template:
    metadata:
      labels:
        app: nfs
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
      volumes:
      - name: v
        nfs:
          path: /srv
          server: files.example
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: loose-init
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: loose-init
  template:
    metadata:
      labels:
        app: loose-init
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
      initContainers:
      - name: init
        image: registry.example/app:1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: own-users
  namespace: restricted
spec:
  selector:
    matchLabels:
      app: own-users
  template:
    metadata:
      labels:
        app: own-users
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          seccompProfile:
            type: RuntimeDefault
      terminationGracePeriodSeconds: 1
      hostUsers: false
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keepalive
  namespace: pinned
spec:
  selector:
    matchLabels:
      app: keepalive
  template:
    metadata:
      labels:
        app: keepalive
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_keepalive_time
          value: '1'
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rmem
  namespace: pinned
spec:
  selector:
    matchLabels:
      app: rmem
  template:
    metadata:
      labels:
        app: rmem
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_rmem
          value: '1'
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: selinux-engine
  namespace: pinned
spec:
  selector:
    matchLabels:
      app: selinux-engine
  template:
    metadata:
      labels:
        app: selinux-engine
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          seLinuxOptions:
            type: container_engine_t
      terminationGracePeriodSeconds: 1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: probe-host
  namespace: pinned
spec:
  selector:
    matchLabels:
      app: probe-host
  template:
    metadata:
      labels:
        app: probe-host
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
        livenessProbe:
          tcpSocket:
            host: db.example
            port: 80
      terminationGracePeriodSeconds: 1
  replicas: 1
