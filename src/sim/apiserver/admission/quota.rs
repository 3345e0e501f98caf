//! The ResourceQuota plugin, which goes by what the quota controller last counted.

use std::collections::BTreeMap;

use crate::journal::AdmissionRefusal;
use crate::model::{Cluster, Measure, Millis, Name, Pod, PodId, Quota, QuotaLimit, Shape};

/// `--resource-quota-sync-period`. A snapshot does not show its phase, so a period begins with the run.
const RESYNC: Millis = Millis::minutes(5);

/// When the quota controller last counted each namespace's pods.
#[derive(Clone, Default)]
pub(in crate::sim) struct QuotaLedger {
    /// Besides its periodic count, it counts whenever a pod ends.
    recounted: BTreeMap<Name, Millis>,
}

/// How many more pods the tightest of a namespace's quotas admits.
pub(crate) struct QuotaRoom {
    pub quota: Name,
    pub limit: Name,
    pub pods: usize,
}

/// For pods of this shape, in a cluster that has settled.
pub(crate) fn quota_room(cluster: &Cluster, shape: &Shape) -> Option<QuotaRoom> {
    match unstated(cluster, shape) {
        Some(AdmissionRefusal::Unstated { quota, limit, .. }) => Some(QuotaRoom { quota, limit, pods: 0 }),
        _ => QuotaLedger::default().room(cluster, Millis::ZERO, shape),
    }
}

fn limits_on<'a>(cluster: &'a Cluster, shape: &'a Shape) -> impl Iterator<Item = (&'a Quota, &'a QuotaLimit)> {
    let quotas = cluster.policies.quotas.iter().filter(|quota| quota.covers(shape));
    quotas.flat_map(|quota| quota.limits.iter().map(move |limit| (quota, limit)))
}

pub(super) fn unstated(cluster: &Cluster, shape: &Shape) -> Option<AdmissionRefusal> {
    limits_on(cluster, shape).find_map(|(quota, limit)| {
        let container = limit.measure.unstated_by(shape)?;
        Some(AdmissionRefusal::Unstated { quota: quota.name, limit: limit.name, container })
    })
}

/// A pod that is stuck Terminating stops being charged at the first count after this: a grace period past its deadline.
fn overdue_at(pod: &Pod) -> Option<Millis> {
    pod.state.deletion.map(|deletion| deletion.deadline() + deletion.grace)
}

impl QuotaLedger {
    pub fn see_pod(&mut self, cluster: &Cluster, now: Millis, id: PodId, old: &Pod) {
        let new = cluster.pod(id);
        if cluster.policies.quotas.is_empty() || (old.gone, old.is_finished()) == (new.gone, new.is_finished()) {
            return;
        }
        self.recounted.insert(cluster.shape(old.shape).namespace, now);
    }

    fn last_count(&self, namespace: Name, now: Millis) -> Millis {
        let periodic = Millis(now.0 - now.0.rem_euclid(RESYNC.0));
        self.recounted.get(&namespace).map_or(periodic, |recounted| periodic.max(*recounted))
    }

    /// With `roughly`, a figure that is never too low, and that takes no look at single pods.
    fn used(&self, cluster: &Cluster, now: Millis, quota: &Quota, limit: &QuotaLimit, roughly: bool) -> i64 {
        let measure = limit.measure;
        let counted = self.last_count(quota.namespace, now);
        let counts = |pod: &Pod| {
            measure.counts(pod) && (measure == Measure::PodObjects || overdue_at(pod).is_none_or(|at| at >= counted))
        };
        cluster.quota_usage(quota, measure, if roughly { None } else { Some(&counts) }).saturating_add(limit.unseen)
    }

    /// A limit that one more such pod would exceed. One that the pod adds nothing to does not hold it back.
    pub fn excess(&self, cluster: &Cluster, now: Millis, shape: &Shape) -> Option<AdmissionRefusal> {
        limits_on(cluster, shape).find_map(|(quota, limit)| {
            let wanted = Some(limit.measure.of(shape)).filter(|wanted| *wanted > 0)?;
            let used_if_short = |roughly| {
                Some(self.used(cluster, now, quota, limit, roughly)).filter(|it| it.saturating_add(wanted) > limit.hard)
            };
            let used = used_if_short(true).and_then(|_| used_if_short(false))?;
            let resource = limit.measure.resource().unwrap_or_default();
            Some(AdmissionRefusal::Quota {
                quota: quota.name,
                limit: limit.name,
                resource,
                wanted,
                used,
                hard: limit.hard,
            })
        })
    }

    pub fn room(&self, cluster: &Cluster, now: Millis, shape: &Shape) -> Option<QuotaRoom> {
        let rooms = limits_on(cluster, shape).filter_map(|(quota, limit)| {
            let free = limit.hard.saturating_sub(self.used(cluster, now, quota, limit, false));
            let pods = usize::try_from(free.checked_div(limit.measure.of(shape))?).unwrap_or(0);
            Some(QuotaRoom { quota: quota.name, limit: limit.name, pods })
        });
        rooms.min_by_key(|room| room.pods)
    }

    /// When the namespace's usage next falls, if nothing else happens.
    pub fn eases_at(&self, cluster: &Cluster, now: Millis, namespace: Name) -> Option<Millis> {
        let counted = self.last_count(namespace, now);
        let overdue = cluster.pods_in(namespace).filter_map(|pod| overdue_at(cluster.pod(pod)));
        let written_off =
            overdue.filter(|at| *at >= counted).map(|at| (at + Millis(1)).next_tick(Millis::ZERO, RESYNC));
        written_off.filter(|at| *at > now).min()
    }
}
