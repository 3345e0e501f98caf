//! Writes to a status that nothing watches. They take no [`super::Client`], so a component may make them while it
//! observes a change.

use super::ApiServer;
use crate::model::{ControllerId, JobStatus, PodId};
use crate::sim::engine::Context;

impl ApiServer<'_> {
    /// Sets a pod's `status.startTime`, once.
    pub fn set_start_time(cx: &mut Context, id: PodId) {
        let now = cx.now;
        cx.cluster.objects.update_pod(id, |pod| pod.state.started = pod.state.started.or(Some(now)));
    }

    pub fn set_job_status(cx: &mut Context, id: ControllerId, status: JobStatus) {
        cx.cluster.objects.controller_mut(id).job = status;
    }
}
