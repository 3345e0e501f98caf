"""The questions that `probe` asks a real kubelet. Each prints what the API showed, and when."""

from __future__ import annotations

import json
import time
from collections.abc import Callable

from .kubelets import is_ready
from .machine import IMAGE, Machine, sh
from .plane import Client, Json, wait_for

SLOW: Json = {
    "command": ["sh", "-c", "trap exit TERM; sleep 20; touch /tmp/up; while :; do sleep 1; done"],
    "readinessProbe": {"exec": {"command": ["test", "-e", "/tmp/up"]}, "periodSeconds": 1},
}


def box(**fields: object) -> Json:
    return {"name": "m", "image": IMAGE, "imagePullPolicy": "Never", **fields}


def pre_stop(hook: Json) -> list[Json]:
    return [box(lifecycle={"preStop": hook})]


def template(name: str, **spec: object) -> Json:
    return {"metadata": {"labels": {"app": name}}, "spec": {"containers": [box()], **spec}}


def pod(name: str, labels: Json | None = None, **spec: object) -> Json:
    return {"apiVersion": "v1", "kind": "Pod", **template(name, **spec), "metadata": {"name": name, "labels": labels}}


def controller(kind: str, name: str, **spec: object) -> Json:
    own = {"selector": {"matchLabels": {"app": name}}, "template": template(name, **spec)}
    return {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": own}


def job(name: str, limit: int, rules: list[Json] | None = None, **spec: object) -> Json:
    own = {"backoffLimit": limit, "podFailurePolicy": rules and {"rules": rules}, "template": template(name, **spec)}
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": name}, "spec": own}


def pod_state(pod: Json) -> str:
    status = pod["status"]
    containers = status.get("initContainerStatuses", []) + status.get("containerStatuses", [])
    exits = [it["state"]["terminated"]["exitCode"] for it in containers if "terminated" in it["state"]]
    words = [
        status["phase"],
        status.get("reason"),
        "Ready" if is_ready(pod) else "unready",
        f"restarts={sum(it['restartCount'] for it in containers)}",
        status["phase"] == "Failed" and f"exits={exits}",
        "deletionTimestamp" in pod["metadata"] and "terminating",
    ]
    return " ".join(word for word in words if word)


class Bench:
    """A control plane and its one node, and what the API last showed of them."""

    def __init__(self, api: Client, machine: Machine) -> None:
        self.api, self.machine = api, machine
        self.seen: dict[str, str] = {}
        self.since = time.monotonic()

    def boot(self) -> None:
        self.machine.power_on()
        wait_for("Ready node", lambda: self._states().get("Node") == "Ready=True", 180)

    def create(self, *items: Json) -> None:
        sh("kubectl create -f - >/dev/null", json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))

    def settle(self, seconds: float) -> None:
        time.sleep(seconds)
        self.heading("at rest")
        self.watch(0.1)

    def heading(self, text: str) -> None:
        print(f"== {text}")
        self.since = time.monotonic()

    def say(self, text: str) -> None:
        print(f"{time.monotonic() - self.since:6.1f} {text}")

    def power_on(self, settings: Json | None = None) -> None:
        self.machine.power_on(settings)
        self.say("the kubelet starts")

    def watch(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            now = self._states()
            for name in sorted({*now, *self.seen}):
                if now.get(name) != self.seen.get(name):
                    self.say(f"{name}: {now.get(name, 'gone')}")
            self.seen = now
            time.sleep(0.5)

    def _states(self) -> dict[str, str]:
        states = {it["metadata"]["name"]: pod_state(it) for it in self.api.items("/api/v1/pods")}
        for it in self.api.items("/apis/batch/v1/jobs"):
            ends = [f"{each['type']}:{each.get('reason')}" for each in it["status"].get("conditions", [])]
            states[f"Job {it['metadata']['name']}"] = " ".join([f"failed={it['status'].get('failed', 0)}", *ends])
        for it in self.api.items("/api/v1/nodes"):
            ready = [
                f"Ready={each['status']}" for each in it["status"].get("conditions", []) if each["type"] == "Ready"
            ]
            taints = [f"{each['key'].split('/')[-1]}:{each['effect']}" for each in it["spec"].get("taints", [])]
            states["Node"] = " ".join(ready + taints)
        return states


def reboot(bench: Bench) -> None:
    """Pods with preStop hooks are deleted. Then the power is cut for less than the monitor's grace, and for more."""
    bench.boot()
    sh("kubectl label node n1 disk=fast >/dev/null")
    bench.create(
        controller("Deployment", "slow", containers=[box(**SLOW)]),
        controller("Deployment", "labelled", nodeSelector={"disk": "fast"}),
        pod("bare-always"),
        pod("bare-never", restartPolicy="Never"),
        pod("bare-labelled", nodeSelector={"disk": "fast"}),
        *(
            job(f"job-{it.lower()}-{limit}", limit, restartPolicy=it)
            for it in ("Never", "OnFailure")
            for limit in (0, 3)
        ),
        pod("stop-plain"),
        pod("stop-sleep-15", containers=pre_stop({"sleep": {"seconds": 15}})),
        pod("stop-exec-15", containers=pre_stop({"exec": {"command": ["sleep", "15"]}})),
        pod(
            "stop-over", containers=pre_stop({"exec": {"command": ["sleep", "100"]}}), terminationGracePeriodSeconds=10
        ),
        pod("windows", os={"name": "windows"}),
    )
    bench.settle(50)
    bench.heading("delete")
    sh("kubectl delete pod stop-plain stop-sleep-15 stop-exec-15 stop-over windows --wait=false >/dev/null")
    bench.watch(22)
    sh("kubectl label node n1 disk- >/dev/null")
    for seconds in (25, 80):
        bench.heading(f"the label is gone, and the power is off for {seconds} s")
        bench.machine.power_off()
        bench.watch(seconds - 4)
        bench.power_on()
        bench.watch(55)


def comeback(bench: Bench) -> None:
    """What else a kubelet finds after a reboot: pods that were deleted or bound meanwhile, and less room."""
    bench.machine.add_static_pod(pod("static", containers=[box(**SLOW)]))
    bench.boot()
    disruption = [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}]}]
    killed = [{"action": "FailJob", "onExitCodes": {"operator": "In", "values": [255]}}]
    bench.create(
        pod("bare-onfailure", restartPolicy="OnFailure"),
        pod("deleted", containers=pre_stop({"sleep": {"seconds": 100}}), terminationGracePeriodSeconds=120),
        pod("os-label", labels={"kubernetes.io/os": "windows"}),
        job("job-two-containers-2", 2, restartPolicy="OnFailure", containers=[box(), box(name="n")]),
        job("job-init-2", 2, restartPolicy="OnFailure", initContainers=[box(name="i", command=["sleep", "0"])]),
        job("job-one-container-2", 2, restartPolicy="OnFailure"),
        job("job-ignores-disruption-0", 0, disruption, restartPolicy="Never"),
        job("job-fails-on-255", 6, killed, restartPolicy="Never"),
    )
    for name in ("z-oldest", "m-middle", "a-newest"):
        bench.create(pod(name, containers=[box(resources={"requests": {"cpu": "300m"}})]))
        time.sleep(2)
    bench.settle(50)
    bench.heading("the power is off for 20 s, a pod is deleted and one is bound, and 700m of CPU is left")
    bench.machine.power_off()
    sh("kubectl delete pod deleted --wait=false >/dev/null")
    bench.create(pod("bound-meanwhile", restartPolicy="Never"))
    bench.watch(16)
    cores = int(bench.api.items("/api/v1/nodes")[0]["status"]["capacity"]["cpu"])
    bench.power_on({"systemReserved": {"cpu": f"{cores * 1000 - 700}m"}})
    bench.watch(60)


def partition(bench: Bench) -> None:
    """The kubelet loses the API server for longer than the monitor's grace. Then the kubelet alone is restarted."""
    bench.boot()
    sh("kubectl label node n1 disk=fast >/dev/null")
    bench.create(
        controller("Deployment", "slow", containers=[box(**SLOW)]),
        pod("bare-never", restartPolicy="Never"),
        pod("bare-labelled", nodeSelector={"disk": "fast"}),
        pod("deleted", containers=pre_stop({"sleep": {"seconds": 15}})),
    )
    bench.settle(45)
    bench.heading("the label is gone, the cable is cut for 75 s, and a pod is deleted")
    sh("kubectl label node n1 disk- >/dev/null")
    bench.machine.cable.cut()
    sh("kubectl delete pod deleted --wait=false >/dev/null")
    bench.watch(75)
    bench.machine.cable.mend()
    bench.say("the cable is mended")
    bench.watch(90)
    bench.heading("the kubelet alone is restarted")
    bench.machine.restart_kubelet()
    bench.watch(30)


EXPERIMENTS: dict[str, Callable[[Bench], None]] = {it.__name__: it for it in (reboot, comeback, partition)}
