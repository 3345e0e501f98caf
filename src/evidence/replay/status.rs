//! What a pod's status reports: Ready or not, no node, finished.

use super::Replay;
use crate::evidence::fact::{PodRef, PodStatus, Removal, Role};
use crate::journal::{Event, PodFailure};
use crate::model::{DeletionCause, Phase, PodId};

impl Replay<'_> {
    pub(super) fn set_status(&mut self, id: PodId, named: &PodRef, role: Role, status: PodStatus) {
        // The scheduler gives its room away from here on, a moment before the kubelet removes the object.
        // A pod that was marked for disruption did not stop of its own accord, even if the log lacks its deletion.
        let pod = self.cluster.pod(id);
        let is_marked = role == Role::Kubelet && pod.is_active() && pod.state.disruption.is_some();
        if (pod.is_terminating() || is_marked) && matches!(status.phase, Some(Phase::Failed | Phase::Succeeded)) {
            return self.end_pod(id);
        }
        if !self.cluster.pod(id).is_active() {
            return;
        }
        if role == Role::Kubelet && self.cluster.pod(id).node.is_none() {
            self.bind_somewhere(id);
        }
        let pod = self.cluster.pod(id).clone();
        let cause = self.last_of(id);
        let now = self.now;
        self.cluster.update_pod(id, |pod| pod.state.disruption = status.disruption.or(pod.state.disruption));
        match (status.phase, status.ready) {
            (Some(Phase::Failed), _) if status.disruption == Some(DeletionCause::PodGc) || role == Role::PodGc => {
                return self.delete(
                    id,
                    named,
                    Removal { cause: Some(DeletionCause::PodGc), ..Removal::default() },
                    None,
                );
            }
            (Some(phase @ (Phase::Failed | Phase::Succeeded)), _) => return self.finish(id, phase),
            (_, Some(true)) if !pod.is_ready() => {
                let cause = cause
                    .max(pod.node.and_then(|node| self.causes.nodes.get(&node).copied()).filter(|_| cause.is_none()));
                self.change_pod(id, Event::PodReady(id), cause, |pod| {
                    (pod.state.phase, pod.state.ready_since) = (Phase::Running, Some(now));
                });
            }
            (_, Some(false)) if pod.is_ready() => {
                let cause = pod
                    .node
                    .filter(|_| role == Role::NodeController)
                    .and_then(|it| self.causes.nodes.get(&it).copied());
                self.change_pod(id, Event::PodUnready(id), cause, |pod| pod.state.ready_since = None);
            }
            (Some(phase), _) => drop(self.cluster.update_pod(id, |pod| pod.state.phase = phase)),
            _ => {}
        }
        let first_try = cause.is_some_and(|last| matches!(self.journal[last].event, Event::PodCreated(_)));
        if status.unschedulable && pod.node.is_none() && first_try {
            self.change_pod(id, Event::PodUnschedulable(id), cause, |_| {});
        }
        if let Some(node) =
            status.nominated.and_then(|node| self.cluster.node_named(node)).filter(|_| pod.node.is_none())
        {
            self.change_pod(id, Event::PodNominated(id, node), self.last_of(id), |pod| pod.nominated = Some(node));
        }
    }

    fn finish(&mut self, id: PodId, phase: Phase) {
        let pod = self.cluster.pod(id).clone();
        let cause = self.last_of(id);
        if phase == Phase::Failed {
            self.change_pod(id, Event::PodFinished(id, PodFailure::Unrecorded), cause, |pod| pod.state.phase = phase);
            return;
        }
        // Work that is done is no loss: its Job wants one pod fewer.
        if let Some(job) = pod.owner.filter(|owner| self.cluster.controller(*owner).is_job()) {
            self.cluster.controller_mut(job).job.succeeded =
                self.cluster.controller(job).job.succeeded.saturating_add(1);
            let others = self.cluster.controller(job).replicas - 1;
            let known = self.source.implies("one of its pods is done");
            self.knowing(known, |replay| replay.scale(job, others.max(0), None));
        }
        self.change_pod(id, Event::PodGone(id), cause, |pod| (pod.state.phase, pod.gone) = (phase, true));
    }
}
