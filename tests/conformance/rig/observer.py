"""Watches pods and writes down what happened, in the shape of the product's JSON report."""

from __future__ import annotations

import re
import threading
import time
from collections import Counter, defaultdict

from .kubelets import is_ready
from .plane import Client, Json

CAUSES = {
    "DeletionByTaintManager": "taint",
    "EvictionByEvictionAPI": "eviction",
    "PreemptionByScheduler": "preemption",
    "DeletionByPodGC": "pod-gc",
}


def pod_name(pod: Json) -> str:
    return f"{pod['metadata']['namespace']}/{pod['metadata']['name']}"


def workload_of(pod: Json) -> str:
    meta = pod["metadata"]
    owner = next((o for o in meta.get("ownerReferences", []) if o.get("controller")), None)
    kind, name = (owner["kind"], owner["name"]) if owner else ("Pod", meta["name"])
    revision = meta.get("labels", {}).get("pod-template-hash")
    if kind == "ReplicaSet" and revision:
        kind, name = "Deployment", name.removesuffix(f"-{revision}")
    return f"{kind}/{meta['namespace']}/{name}"


def condition(pod: Json, kind: str) -> Json:
    return next((c for c in pod["status"].get("conditions", []) if c["type"] == kind), {})


def is_live(pod: Json) -> bool:
    return "deletionTimestamp" not in pod["metadata"] and pod["status"]["phase"] in ("Pending", "Running")


class Observer:
    def __init__(self, api: Client) -> None:
        self.api = api
        self.log: list[tuple[float, str, Json]] = []
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        for change, pod in self.api.watch("/api/v1/pods"):
            self.log.append((time.time(), change, pod))

    def quiet_for(self, seconds: float, since: float) -> bool:
        return time.time() - max(self.log[-1][0] if self.log else 0, since) > seconds

    def report(self, start: float, end: float) -> Json:
        pods: dict[str, Json] = {}
        ready: Counter[str] = Counter()
        lowest: dict[str, int] = {}
        before: dict[str, int] = {}
        evictions: dict[str, Json] = {}
        placements = []
        for when, change, pod in self.log:
            if when > end:
                break
            uid, workload, node = pod["metadata"]["uid"], workload_of(pod), pod["spec"].get("nodeName")
            old = pods.pop(uid, None)
            if change != "DELETED":
                pods[uid] = pod
            # A pod that its ReplicaSet releases or adopts changes workload.
            former = workload_of(old) if old else workload
            ready[former] -= bool(old and is_live(old) and is_ready(old))
            ready[workload] += uid in pods and is_live(pod) and is_ready(pod)
            for name in (former, workload):
                if when < start:
                    before[name] = lowest[name] = ready[name]
                else:
                    lowest[name] = min(lowest.get(name, 0), ready[name])
            if when < start:
                continue
            fact = {"pod": pod_name(pod), "workload": workload, "node": node, "at": round(when - start, 2)}
            if node and not (old and old["spec"].get("nodeName")):
                placements.append(fact)
            if node and old and is_live(old) and not (uid in pods and is_live(pod)):
                cause = CAUSES.get(condition(pod, "DisruptionTarget").get("reason", ""), "deleted")
                evictions.setdefault(uid, {**fact, "cause": cause})
        live = [pod for pod in pods.values() if is_live(pod)]
        nodes = defaultdict(list)
        for pod in live:
            if pod["spec"].get("nodeName"):
                nodes[workload_of(pod)].append(pod["spec"]["nodeName"])
        return {
            "evictions": list(evictions.values()),
            "placements": placements,
            "pending": [
                {"pod": pod_name(pod), "workload": workload_of(pod)} for pod in live if not pod["spec"].get("nodeName")
            ],
            "workloads": [
                {
                    "workload": name,
                    "readyBefore": before.get(name, 0),
                    "minReady": lowest[name],
                    "readyAfter": ready[name],
                    "nodes": sorted(nodes[name]),
                }
                for name in sorted(lowest)
            ],
        }


def scheduling_decisions(scheduler_log: str) -> list[Json]:
    """Each attempt that scored nodes, with every plugin's weighted score for every feasible node."""
    decisions: list[Json] = []
    for line in scheduler_log.splitlines():
        fields = {key: value.strip('"') for key, value in re.findall(r'(\w+)=("[^"]*"|\S+)', line)}
        if "Attempting to schedule pod" in line:
            decisions.append({"pod": fields["pod"], "scores": {}})
        elif "Plugin scored node for pod" in line and decisions:
            decisions[-1]["scores"].setdefault(fields["node"], {})[fields["plugin"]] = int(fields["score"])
    return [decision for decision in decisions if decision["scores"]]
