"""One real node for `probe`: containerd, runc and a kubelet, whose power and network can be cut."""

from __future__ import annotations

import contextlib
import hashlib
import io
import json
import os
import signal
import socket
import subprocess
import tarfile
import threading
import time
from pathlib import Path

from .plane import ControlPlane, Json

HOME = Path("/var/lib/probe")
IMAGE = "local.invalid/box:1"
CONTAINERD = """version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{image}"
disable_cgroup = true
disable_apparmor = true
restrict_oom_score_adj = true
containerd = {{snapshotter = "native"}}
cni = {{bin_dir = "{runtime}/usr/lib/cni", conf_dir = "{home}/cni"}}
"""
KUBELET: Json = {
    "apiVersion": "kubelet.config.k8s.io/v1beta1",
    "kind": "KubeletConfiguration",
    "featureGates": {"KubeletInUserNamespace": True},
    "cgroupsPerQOS": False,
    "enforceNodeAllocatable": [],
    "failSwapOn": False,
    "address": "127.0.0.1",
    "healthzPort": 0,
    "makeIPTablesUtilChains": False,
    "localStorageCapacityIsolation": False,
    "resolvConf": "",
    "evictionHard": {"memory.available": "1Mi"},
    "imageGCHighThresholdPercent": 100,
    "containerRuntimeEndpoint": "unix:///run/containerd/containerd.sock",
    "staticPodPath": f"{HOME}/static",
}
NETWORK = {
    "cniVersion": "0.4.0",
    "name": "pods",
    "plugins": [{"type": "ptp", "ipam": {"type": "host-local", "subnet": "198.51.100.0/24"}}],
}


def sh(command: str, text: str = "") -> None:
    subprocess.run(command, shell=True, check=True, input=text.encode())


def archive(files: dict[str, bytes | str | None]) -> bytes:
    """Bytes are a file, a string is a link's target, and None is a folder."""
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.mode = 0o755
            if isinstance(content, bytes):
                entry.size = len(content)
                tar.addfile(entry, io.BytesIO(content))
            else:
                entry.type, entry.linkname = (tarfile.SYMTYPE, content) if content else (tarfile.DIRTYPE, "")
                tar.addfile(entry)
    return out.getvalue()


def image(busybox: bytes) -> bytes:
    """The only image: a shell that runs until it is told to stop."""
    links = {f"bin/{name}": "busybox" for name in ("sh", "sleep", "test", "touch", "cat")}
    layer = archive({"bin": None, "tmp": None, "bin/busybox": busybox, **links})
    config = {
        "architecture": "amd64",
        "os": "linux",
        "config": {"Cmd": ["/bin/sh", "-c", "trap exit TERM; while :; do sleep 1; done"]},
        "rootfs": {"type": "layers", "diff_ids": ["sha256:" + hashlib.sha256(layer).hexdigest()]},
    }
    manifest = [{"Config": "config", "RepoTags": [IMAGE], "Layers": ["layer"]}]
    return archive(
        {"layer": layer, "config": json.dumps(config).encode(), "manifest.json": json.dumps(manifest).encode()}
    )


class Cable:
    """A relay from the kubelet to the API server, both on loopback."""

    def __init__(self, server_port: int) -> None:
        self.server_port = server_port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self.listener.getsockname()[1]
        self.ends: list[socket.socket] = []
        self.is_cut = False
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        self.is_cut = True
        while self.ends:
            with contextlib.suppress(OSError):
                self.ends.pop().shutdown(socket.SHUT_RDWR)

    def mend(self) -> None:
        self.is_cut = False

    def _accept(self) -> None:
        while True:
            near, _ = self.listener.accept()
            if self.is_cut:
                near.close()
                continue
            far = socket.create_connection(("127.0.0.1", self.server_port))
            self.ends += [near, far]
            for ends in ((near, far), (far, near)):
                threading.Thread(target=self._relay, args=ends, daemon=True).start()

    @staticmethod
    def _relay(source: socket.socket, sink: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


class Machine:
    """The node n1."""

    def __init__(self, plane: ControlPlane, runtime: Path) -> None:
        self.plane = plane
        self.cable = Cable(plane.port)
        self.kubelet: subprocess.Popen[bytes] | None = None
        (HOME / "static").mkdir()
        (HOME / "cni").mkdir()
        (HOME / "cni/pods.conflist").write_text(json.dumps(NETWORK))
        (HOME / "containerd.toml").write_text(CONTAINERD.format(image=IMAGE, runtime=runtime, home=HOME))
        (HOME / "image.tar").write_bytes(image((runtime / "bin/busybox").read_bytes()))
        direct = (plane.home / "kubelet.kubeconfig").read_text()
        (HOME / "kubeconfig").write_text(direct.replace(f"127.0.0.1:{plane.port}", f"127.0.0.1:{self.cable.port}"))

    def add_static_pod(self, pod: Json) -> None:
        (HOME / f"static/{pod['metadata']['name']}.json").write_text(json.dumps(pod))

    def power_on(self, settings: Json | None = None) -> None:
        self._spawn("containerd", "-c", f"{HOME}/containerd.toml")
        time.sleep(3)
        sh(f"ctr -n k8s.io images import --snapshotter native {HOME}/image.tar >/dev/null")
        self.restart_kubelet(settings)

    def restart_kubelet(self, settings: Json | None = None) -> None:
        """The containers run on. `settings` replace those of the kubelet's configuration."""
        if self.kubelet:
            self.kubelet.kill()
            self.kubelet.wait()
        (HOME / "kubelet.json").write_text(json.dumps(KUBELET | (settings or {})))
        files = (f"--config={HOME}/kubelet.json", f"--kubeconfig={HOME}/kubeconfig")
        self.kubelet = self._spawn("kubelet", *files, "--hostname-override=n1", "--node-ip=192.0.2.1")

    def power_off(self) -> None:
        if os.getpid() != 1:
            raise RuntimeError("only in the private PID namespace, where every process is the probe's own")
        spared = {1, *(process.pid for process in self.plane.running.values())}
        for pid in {int(name) for name in os.listdir("/proc") if name.isdigit()} - spared:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        time.sleep(1)
        sh("""awk '$2 ~ "^/run/" {print $2}' /proc/mounts | sort -r | xargs -r umount -l; rm -rf /run/* /var/lib/cni""")

    @staticmethod
    def _spawn(*command: str) -> subprocess.Popen[bytes]:
        with open(HOME / "node.log", "ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log)
