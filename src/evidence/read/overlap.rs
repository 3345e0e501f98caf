//! One thing that happened can be in the audit log and in several events. The source that says most is kept.

use rustc_hash::FxHashMap;

use crate::evidence::fact::{Channel, Fact, PodFact, Removal, What, Write};
use crate::model::{Millis, Name};

/// How far apart two clocks and two components can put one thing.
const SKEW: Millis = Millis::seconds(5);
/// The taint manager announces an eviction, and then queues behind its rate limit to carry it out.
const QUEUEING: Millis = Millis::minutes(5);

/// A point in a pod's life that several sources can each report.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Milestone {
    Created,
    Bound,
    Deleting,
    Cordoned(bool),
    Scaled(i32),
}

/// One milestone of the pod of this namespace and name.
type PodMilestone = (Name, Name, Milestone);

/// A lower rank says more.
fn ranked(fact: &Fact) -> Option<(PodMilestone, u8)> {
    let (subject, vague) = match &fact.what {
        What::Pod(pod, PodFact::Created) => ((pod.namespace, pod.name, Milestone::Created), false),
        What::Pod(pod, PodFact::Bound) => ((pod.namespace, pod.name, Milestone::Bound), pod.node.is_none()),
        What::Pod(pod, PodFact::Deleting(Removal { cause, .. })) => {
            ((pod.namespace, pod.name, Milestone::Deleting), cause.is_none())
        }
        What::NodeEdited(node, edit) => ((Name::default(), *node, Milestone::Cordoned(edit.unschedulable?)), false),
        What::Written(key, Write::Scale { to }) => ((key.namespace, key.name, Milestone::Scaled(*to)), false),
        _ => return None,
    };
    Some((subject, if vague { 2 } else { u8::from(fact.channel != Channel::Audit) }))
}

/// `facts` are in the order of time.
pub(super) fn keep_the_better_source(facts: &mut Vec<Fact>) {
    let mut sightings = FxHashMap::<PodMilestone, Vec<(Millis, u8, usize)>>::default();
    for (index, fact) in facts.iter().enumerate() {
        if let Some((subject, rank)) = ranked(fact) {
            sightings.entry(subject).or_default().push((fact.at, rank, index));
        }
    }
    let better = |fact: &Fact| {
        let (subject, rank) = ranked(fact).filter(|(_, rank)| *rank > 0)?;
        let (behind, ahead) = match (subject.2, rank) {
            (Milestone::Deleting, 1) => (SKEW, QUEUEING),
            // A kubelet reports a cordon on its next status update, and stops a pod only after its preStop hook.
            (Milestone::Deleting | Milestone::Cordoned(_), _) => (QUEUEING, SKEW),
            _ => (SKEW, SKEW),
        };
        let all = sightings.get(&subject)?;
        let near = all.iter().skip(all.partition_point(|(at, ..)| *at < fact.at - behind));
        near.take_while(|(at, ..)| *at <= fact.at + ahead).find(|(_, other, _)| *other < rank).map(|it| it.2)
    };
    let superseded: Vec<Option<usize>> = facts.iter().map(better).collect();
    for (index, winner) in superseded.iter().enumerate() {
        let node = facts.get(index).and_then(Fact::pod).and_then(|(pod, _)| pod.node);
        if let Some(What::Pod(pod, _)) = winner.and_then(|winner| facts.get_mut(winner)).map(|fact| &mut fact.what) {
            pod.node = pod.node.or(node);
        }
    }
    let mut superseded = superseded.into_iter();
    facts.retain(|_| superseded.next().flatten().is_none());
}
