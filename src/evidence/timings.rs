//! How long pods really took to start and to stop.

use rustc_hash::FxHashMap;

use super::{Basis, Incident};
use crate::journal::{Event, RunRecord};
use crate::model::Millis;
use crate::sim::{Settings, Shutdown};

/// The median and the longest of some pods' times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spread {
    pub pods: usize,
    pub median: Millis,
    pub longest: Millis,
}

/// How long pods took to start and to stop in the record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timings {
    /// From bound to Ready.
    pub startup: Option<Spread>,
    /// From deleted to gone, on a live node.
    pub shutdown: Option<Spread>,
    /// Each of those took its whole grace period.
    whole_grace: bool,
}

fn spread(mut times: Vec<Millis>) -> Option<Spread> {
    times.sort_unstable();
    Some(Spread { pods: times.len(), median: *times.get(times.len() / 2)?, longest: *times.last()? })
}

fn whole_seconds(span: Millis) -> Millis {
    Millis::seconds((span.0 + 500) / 1000)
}

impl Timings {
    /// A time that the model filled in is no measurement.
    pub fn of(record: &RunRecord, incident: &Incident) -> Self {
        let mut bound = FxHashMap::default();
        let mut deleted = FxHashMap::default();
        let mut startups = Vec::new();
        let mut shutdowns = Vec::new();
        let mut whole_grace = true;
        for (id, entry) in record.journal.iter() {
            let basis = incident.known(id).map_or(Basis::Simulated, |known| known.basis);
            match entry.event {
                Event::PodBound(pod, _) => drop(bound.insert(pod, entry.at)),
                Event::PodReady(pod) if basis != Basis::Simulated => {
                    startups.extend(bound.remove(&pod).map(|at| entry.at - at));
                }
                Event::PodDeleting { pod, node: Some(node), .. } if !record.cluster.node(node).down => {
                    deleted.insert(pod, entry.at);
                }
                Event::PodGone(pod) if basis == Basis::Observed => {
                    let grace = record.cluster.pod(pod).state.deletion.map_or(Millis::ZERO, |it| it.grace);
                    if let Some(took) = deleted.remove(&pod).map(|at| entry.at - at).filter(|_| grace > Millis::ZERO) {
                        whole_grace &= took + Millis::seconds(1) >= grace;
                        shutdowns.push(took);
                    }
                }
                _ => {}
            }
        }
        Self { startup: spread(startups), shutdown: spread(shutdowns), whole_grace }
    }

    /// For `--pod-startup`.
    pub fn pod_startup(&self) -> Option<Millis> {
        self.startup.map(|it| whole_seconds(it.median))
    }

    /// For `--pod-shutdown`.
    pub fn pod_shutdown(&self) -> Option<Shutdown> {
        self.shutdown
            .map(|it| if self.whole_grace { Shutdown::WholeGrace } else { Shutdown::After(whole_seconds(it.median)) })
    }

    /// The flags that give a rehearsal these timings.
    pub fn flags(&self) -> String {
        let startup = self.pod_startup().map(|time| format!("--pod-startup {time}"));
        let shutdown = self.pod_shutdown().map(|shutdown| match shutdown {
            Shutdown::After(time) => format!("--pod-shutdown {time}"),
            Shutdown::WholeGrace => "--pod-shutdown grace".to_owned(),
        });
        Vec::from_iter(startup.into_iter().chain(shutdown)).join(" ")
    }

    pub(super) fn applied_to(&self, settings: &Settings) -> Settings {
        let pod_shutdown = self.pod_shutdown().unwrap_or(settings.pod_shutdown);
        Settings { pod_startup: settings.pod_startup.or(self.pod_startup()), pod_shutdown, ..settings.clone() }
    }
}
