//! `outage`: a workload that wants pods has none serving.

use crate::analysis::{Case, Code, Course, Finding, Keeper, Outage, Severity};
use crate::model::{JobOutcome, Millis, WorkloadId};

const SHORT: &str = "Run a second replica on another node under a PodDisruptionBudget, and drain instead of evicting \
                     all at once; or accept the gap.";
const FOR_GOOD: &str = "Make sure that its pods have somewhere to run before the change, and move them with a drain.";

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    case.trace.courses.iter().filter_map(|(workload, course)| judge(case, *workload, course)).collect()
}

/// A bare pod that is gone, or a Job that failed, has a finding of its own.
pub(super) fn has_ended(case: &Case<'_>, workload: WorkloadId) -> bool {
    match case.after.top_controller(workload) {
        None => !case.after.pods_of(workload).iter().any(|pod| case.after.pod(*pod).is_active()),
        Some(top) => top.job.outcome == Some(JobOutcome::Failed),
    }
}

fn judge(case: &Case<'_>, workload: WorkloadId, course: &Course) -> Option<Finding> {
    let keeper = Keeper::of(case.after, workload);
    if course.outages.is_empty() || keeper == Keeper::Kubelet || has_ended(case, workload) {
        return None;
    }
    let (ended, limit) = (case.outcome.ended, case.options.max_outage);
    let anyway = case.baseline.courses.get(&workload).filter(|anyway| !anyway.outages.is_empty());
    let endless = |outage: &Outage| outage.to.is_none() && !case.is_unsettled(workload) && !case.is_looping(workload);
    let grave = |outage: &Outage| endless(outage) || outage.length(ended) > limit;
    let grave_anyway = anyway.is_some_and(|it| it.outages.iter().any(|it| it.length(Millis::MAX) > limit));
    let blamed = course.outages.iter().filter(|outage| {
        let caused =
            anyway.is_none() || case.trace.step_behind(outage.entry).is_some() || grave(outage) && !grave_anyway;
        // A DaemonSet wants no pod on a node that it does not tolerate, which is `daemonset-gap`.
        caused && !(keeper == Keeper::DaemonSet && outage.to.is_none())
    });
    let blamed: Vec<_> = blamed.collect();
    let worst = blamed.iter().max_by_key(|outage| (endless(outage), outage.length(ended)))?;
    let is_unsafe = grave(worst) && !grave_anyway && keeper != Keeper::DaemonSet;
    let span = match worst.to {
        None if endless(worst) => "and none comes back".to_owned(),
        None => format!("and none is back when the run stops {} later", worst.length(ended)),
        Some(_) if is_unsafe => format!("for {}, past the limit of {limit}", worst.length(ended)),
        Some(_) => format!("for {}", worst.length(ended)),
    };
    let again =
        if blamed.len() > 1 { format!(" That is the longest of {} outages.", blamed.len()) } else { String::new() };
    let message =
        format!("No pod serves from {}, when {}, {span}.{again}", worst.from, case.blow(worst.entry, "the last"));
    let severity = if is_unsafe { Severity::Unsafe } else { Severity::Risky };
    Some(case.about(workload, (Code::Outage, severity), message, if endless(worst) { FOR_GOOD } else { SHORT }))
}
