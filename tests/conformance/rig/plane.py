"""Starts and stops etcd, kube-apiserver, kube-controller-manager and kube-scheduler."""

from __future__ import annotations

import fcntl
import http.client
import json
import os
import re
import secrets
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

AUDIT_POLICY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "omitStages": ["RequestReceived"],
    "omitManagedFields": True,
    "rules": [
        {"level": "None", "verbs": ["get", "list", "watch"]},
        {
            "level": "None",
            "resources": [
                {"group": "coordination.k8s.io"},
                {"group": "events.k8s.io"},
                {"group": "", "resources": ["events"]},
            ],
        },
        {"level": "RequestResponse", "resources": [{"group": "", "resources": ["pods", "nodes"]}]},
        {"level": "Request"},
    ],
}
USERS = {
    "admin": "operator",
    "kubelet": "system:node:stand-in",
    "scheduler": "system:kube-scheduler",
    "controllers": "system:kube-controller-manager",
}


def binary(name: str) -> str:
    found = shutil.which(name, path=os.environ.get("K8S_BIN"))
    if not found:
        raise SystemExit(f"{name} not found: set K8S_BIN to the folder that holds it (see README.md)")
    return found


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(what: str, holds: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"no {what} within {seconds} s")
        time.sleep(0.2)


class Client:
    """A small API client: one kept-alive connection per thread."""

    def __init__(self, port: int, ca: Path, token: str) -> None:
        self.port, self.token = port, token
        self.tls = ssl.create_default_context(cafile=str(ca))
        self.local = threading.local()

    def _connect(self) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls)

    def call(self, method: str, path: str, body: Json | None = None) -> tuple[int, Json]:
        kind = "application/strategic-merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": kind}
        for _ in range(2):
            try:
                if not getattr(self.local, "link", None):
                    self.local.link = self._connect()
                self.local.link.request(method, path, body and json.dumps(body), headers)
                reply = self.local.link.getresponse()
                text = reply.read()
                return reply.status, json.loads(text) if text.startswith(b"{") else {}
            except (OSError, http.client.HTTPException):
                self.local.link = None
        return 0, {}

    def items(self, path: str) -> list[Json]:
        return list(self.call("GET", path)[1].get("items", []))

    def watch(self, path: str) -> Iterator[tuple[str, Json]]:
        """Yields every existing object as ADDED, then each change, until the server stops."""
        link = self._connect()
        try:
            headers = {"Authorization": f"Bearer {self.token}"}
            link.request("GET", f"{path}?watch=1&resourceVersion=0", headers=headers)
            for line in link.getresponse():
                event = json.loads(line)
                if event["type"] == "ERROR":
                    raise RuntimeError(f"watch of {path} failed: {event['object']['message']}")
                yield event["type"], event["object"]
        except (OSError, ValueError, http.client.HTTPException):
            return


class ControlPlane:
    """The four programs at their default settings, keeping all state under `home`."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.running: dict[str, subprocess.Popen[bytes]] = {}
        self.tokens = {role: secrets.token_hex(16) for role in USERS}
        self.port = 0
        self.version = ""

    def __enter__(self) -> Self:
        try:
            # An API server takes a whole core to boot, so planes that run side by side take turns.
            with open(Path(tempfile.gettempdir()) / "control-plane-boot.lock", "w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                self._start_api()
            self._start_controllers()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for name in reversed(list(self.running)):
            self._stop(name)

    def client(self, role: str = "admin") -> Client:
        return Client(self.port, self.home / "certs/apiserver.crt", self.tokens[role])

    def env(self) -> dict[str, str]:
        """The environment in which `kubectl` talks to this plane."""
        return {
            **os.environ,
            "KUBECONFIG": str(self.home / "admin.kubeconfig"),
            "KUBECACHEDIR": str(self.home / "kubectl-cache"),
            "PATH": f"{Path(binary('kubectl')).parent}:{os.environ['PATH']}",
        }

    def kubectl(self, *words: str, cwd: Path | None = None) -> bytes:
        done = subprocess.run([binary("kubectl"), *words], env=self.env(), cwd=cwd, capture_output=True)
        if done.returncode:
            raise RuntimeError(f"kubectl {' '.join(words)}: {done.stderr.decode()}")
        return done.stdout

    def restart_scheduler(self) -> None:
        self._stop("kube-scheduler")
        self._start_scheduler()

    def _start_api(self) -> None:
        home = self.home
        home.mkdir(parents=True, exist_ok=True)
        store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        self.port = free_port()
        self._write_settings()
        self._spawn(
            "etcd",
            f"--data-dir={home}/etcd",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
            "--heartbeat-interval=20",
            "--election-timeout=200",
            "--unsafe-no-fsync",
        )
        self._spawn(
            "kube-apiserver",
            f"--etcd-servers={store}",
            f"--cert-dir={home}/certs",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={self.port}",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.96.0.0/16",
            f"--token-auth-file={home}/tokens.csv",
            "--authorization-mode=RBAC",
            "--allow-privileged",
            "--service-account-issuer=https://issuer.invalid",
            f"--service-account-key-file={home}/sa.key",
            f"--service-account-signing-key-file={home}/sa.key",
            "--audit-log-maxsize=0",
            f"--audit-policy-file={home}/audit-policy.json",
            f"--audit-log-path={home}/audit.log",
        )
        wait_for("serving certificate", (home / "certs/apiserver.key").exists, 60)
        api = self.client()
        wait_for("ready API server", lambda: api.call("GET", "/readyz")[0] == 200, 120)
        self.version = api.call("GET", "/version")[1]["gitVersion"]

    def _start_controllers(self) -> None:
        home = self.home
        self._spawn(
            "kube-controller-manager",
            f"--kubeconfig={home}/controllers.kubeconfig",
            "--secure-port=0",
            "--leader-elect=false",
            "--use-service-account-credentials",
            f"--service-account-private-key-file={home}/sa.key",
            f"--root-ca-file={home}/certs/apiserver.crt",
        )
        self._start_scheduler()
        log = home / "kube-controller-manager.log"
        # Releases word this line differently.
        synced = re.compile(rb"Caches are synced.{1,16}garbage")
        wait_for("running controllers", lambda: bool(synced.search(log.read_bytes())), 120)

    def _write_settings(self) -> None:
        home = self.home
        if not (home / "sa.key").exists():
            subprocess.run(["openssl", "genrsa", "-out", home / "sa.key", "2048"], check=True, capture_output=True)
        (home / "audit-policy.json").write_text(json.dumps(AUDIT_POLICY))
        (home / "tokens.csv").write_text(
            "".join(f"{self.tokens[role]},{user},{role},system:masters\n" for role, user in USERS.items())
        )
        server = {"server": f"https://127.0.0.1:{self.port}", "certificate-authority": f"{home}/certs/apiserver.crt"}
        for role, token in self.tokens.items():
            (home / f"{role}.kubeconfig").write_text(
                json.dumps(
                    {
                        "apiVersion": "v1",
                        "kind": "Config",
                        "current-context": "local",
                        "clusters": [{"name": "local", "cluster": server}],
                        "users": [{"name": role, "user": {"token": token}}],
                        "contexts": [{"name": "local", "context": {"cluster": "local", "user": role}}],
                    }
                )
            )

    def _start_scheduler(self) -> None:
        self._spawn(
            "kube-scheduler",
            f"--kubeconfig={self.home}/scheduler.kubeconfig",
            "--secure-port=0",
            "--leader-elect=false",
            "--vmodule=schedule_one=10",
        )

    def _spawn(self, name: str, *flags: str) -> None:
        with open(self.home / f"{name}.log", "wb") as log:
            self.running[name] = subprocess.Popen([binary(name), *flags], stdout=log, stderr=log)

    def _stop(self, name: str) -> None:
        process = self.running.pop(name)
        # Only etcd holds state worth a clean shutdown.
        process.terminate() if name == "etcd" else process.kill()
        process.wait()
