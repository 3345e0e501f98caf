//! Events, of either API group, to facts.

use serde_json::Value;

use super::{Reader, digest, instant, name};
use crate::evidence::fact::{
    Channel, Citation, Fact, NodeEdit, PodFact, PodRef, PodStatus, Provenance, Removal, Role, What, Write, node_key,
};
use crate::model::{DeletionCause, JobOutcome, Kind, Millis, Name, ObjectKey, Phase, Readiness};

/// The recorder merged events whose texts differ, and kept the text of the last.
const COMBINED: &str = "(combined from similar events): ";

/// The fields of a Kubernetes Event that facts are drawn from.
struct Event<'a> {
    object: &'a Value,
    reason: &'a str,
    message: &'a str,
    /// The node of the kubelet that reports it.
    host: Option<Name>,
}

fn first<'a>(event: &'a Value, pointers: &[&str]) -> &'a Value {
    let mut values = pointers.iter().filter_map(|pointer| event.pointer(pointer));
    values.find(|value| !value.is_null() && *value != "").unwrap_or(&Value::Null)
}

/// An event's name ends in the nanosecond of its making, which orders events that state only whole seconds.
fn refined(event: &Value, stated: (Millis, i32)) -> (Millis, i32) {
    let suffix = event["metadata"]["name"].as_str().and_then(|name| name.rsplit('.').next());
    let made = suffix.and_then(|hex| i64::from_str_radix(hex, 16).ok());
    let exact = made.map(|nanos| (Millis(nanos / 1_000_000), (nanos % 1_000_000) as i32));
    let is_whole_second = stated.1 == 0 && stated.0.0 % 1000 == 0;
    exact.filter(|(at, _)| is_whole_second && (0..1000).contains(&(*at - stated.0).0)).unwrap_or(stated)
}

impl Reader {
    pub(super) fn event(&mut self, place: &Citation, value: &Value) {
        self.record.counts.events += 1;
        let time = |pointers: &[&str]| first(value, pointers).as_str().and_then(instant);
        let last = time(&["/series/lastObservedTime", "/lastTimestamp", "/deprecatedLastTimestamp"]);
        let began = time(&["/eventTime", "/firstTimestamp", "/deprecatedFirstTimestamp"]);
        let Some(began) = began.or(last).or_else(|| time(&["/metadata/creationTimestamp"])) else {
            return self.damaged(place, "the event has no valid timestamp".to_owned());
        };
        let (began, last) = (refined(value, began), last.unwrap_or(began));
        self.saw(place, began.0);
        self.saw(place, last.0);
        let message = first(value, &["/message", "/note"]).as_str().unwrap_or_default();
        let event = Event {
            object: first(value, &["/involvedObject", "/regarding"]),
            reason: value["reason"].as_str().unwrap_or_default(),
            message: message.strip_prefix(COMBINED).unwrap_or(message),
            host: name(first(value, &["/source/host", "/deprecatedSource/host", "/reportingInstance"])),
        };
        let Some((role, what)) = event.meaning() else { return };
        let count = first(value, &["/series/count", "/count", "/deprecatedCount"]).as_u64().unwrap_or(1);
        let times = match (count, message.starts_with(COMBINED)) {
            (2.., true) => vec![last],
            // A repeat is dated to the second. A StatefulSet makes a pod again only after the old one has gone.
            (2.., false) if last > began && matches!(what, What::Pod(_, PodFact::Created)) && last.0.0 % 1000 == 0 => {
                vec![began, (last.0 + Millis(999), 0)]
            }
            (2.., false) if last > began => vec![began, last],
            _ => vec![began],
        };
        if matches!(what, What::Pod(_, PodFact::Created | PodFact::Deleting(Removal { cause: Some(_), .. }))) {
            let lost = usize::try_from(count).unwrap_or(usize::MAX).saturating_sub(times.len());
            self.record.counts.aggregated = self.record.counts.aggregated.saturating_add(lost);
        }
        let reporters =
            ["/reportingComponent", "/reportingController", "/source/component", "/deprecatedSource/component"];
        let actor = name(first(value, &reporters)).filter(|_| role != Role::User);
        let known = Provenance::observed(place.clone(), actor);
        for (at, nanos) in times {
            let object = ["namespace", "name", "uid"].map(|field| event.object[field].as_str());
            let fact = Fact { at, nanos, channel: Channel::Event, role, known: known.clone(), what: what.clone() };
            self.keep(digest((object, event.reason, event.message, at)), fact);
        }
    }
}

fn removal(cause: Option<DeletionCause>) -> PodFact {
    PodFact::Deleting(Removal { cause, ..Removal::default() })
}

impl Event<'_> {
    fn meaning(&self) -> Option<(Role, What)> {
        let kind = Kind::parse(self.object["kind"].as_str()?)?;
        let namespace = name(&self.object["namespace"]).unwrap_or_default();
        let key = ObjectKey { kind, namespace, name: name(&self.object["name"])? };
        match kind {
            Kind::Pod => self.of_pod(key),
            Kind::Node => self.of_node(key.name),
            _ => Some((Role::OtherController, self.of_controller(key)?)),
        }
    }

    fn word_after(&self, lead: &str) -> Option<&str> {
        self.message.split_once(lead)?.1.split_whitespace().next()
    }

    fn of_pod(&self, key: ObjectKey) -> Option<(Role, What)> {
        let node_after = |lead| self.word_after(lead).map(Name::from);
        let status = PodFact::Status;
        let none = PodStatus::default();
        let (role, node, fact) = match self.reason {
            "Scheduled" => (Role::Scheduler, node_after(" to "), PodFact::Bound),
            "FailedScheduling" if !self.message.starts_with("skip schedule deleting pod") => {
                (Role::Scheduler, None, status(PodStatus { unschedulable: true, ..none }))
            }
            "Preempted" => (Role::Scheduler, node_after(" on node "), removal(Some(DeletionCause::Preemption))),
            "TaintManagerEviction" if self.message.starts_with("Marking for deletion") => {
                (Role::NodeController, None, removal(Some(DeletionCause::Taint)))
            }
            "TaintManagerEviction" => (Role::NodeController, None, PodFact::TimerCancelled),
            "NodeNotReady" => (Role::NodeController, None, status(PodStatus { ready: Some(false), ..none })),
            // With any other text it announces a restart after a failed probe.
            "Killing" if self.message.starts_with("Stopping container") => (Role::Kubelet, self.host, removal(None)),
            "Evicted" if self.message.starts_with("Evicted pod") => {
                (Role::User, None, removal(Some(DeletionCause::Eviction)))
            }
            "Evicted" => (Role::Kubelet, self.host, status(PodStatus { phase: Some(Phase::Failed), ..none })),
            "Started" => (Role::Kubelet, self.host, status(none)),
            _ => return None,
        };
        let uid = name(&self.object["uid"]).unwrap_or_default();
        Some((
            role,
            What::Pod(PodRef { namespace: key.namespace, name: key.name, uid, node, ..PodRef::default() }, fact),
        ))
    }

    fn of_node(&self, node: Name) -> Option<(Role, What)> {
        let cordon = |on| What::NodeEdited(node, Box::new(NodeEdit { unschedulable: Some(on), ..NodeEdit::default() }));
        Some(match self.reason {
            "NodeNotSchedulable" => (Role::User, cordon(true)),
            "NodeSchedulable" => (Role::User, cordon(false)),
            "NodeNotReady" if self.host == Some(node) => (Role::Kubelet, What::NodeReady(node, Readiness::False)),
            "NodeNotReady" => (Role::NodeController, What::NodeReady(node, Readiness::Unknown)),
            "NodeReady" => (Role::Kubelet, What::NodeReady(node, Readiness::True)),
            "RemovingNode" => (Role::User, What::Written(node_key(node), Write::Delete { orphan: false })),
            _ => return None,
        })
    }

    fn of_controller(&self, key: ObjectKey) -> Option<What> {
        let pod = |leads: [&str; 3], fact| {
            let name =
                leads.into_iter().find(|lead| self.message.starts_with(lead)).and_then(|it| self.word_after(it))?;
            let owner = Some((key.kind.names().name.into(), key.name));
            Some(What::Pod(PodRef { namespace: key.namespace, name: name.into(), owner, ..PodRef::default() }, fact))
        };
        match (self.reason, key.kind) {
            ("SuccessfulCreate", _) => pod(["Created pod: ", "create Pod ", "Create Pod "], PodFact::Created),
            ("SuccessfulDelete", _) => {
                pod(["Deleted pod: ", "delete Pod ", "Delete Pod "], removal(Some(DeletionCause::Deleted)))
            }
            ("ScalingReplicaSet", _) => {
                let set = ObjectKey { kind: Kind::ReplicaSet, name: self.word_after("replica set ")?.into(), ..key };
                let to = self.word_after(" to ")?.parse().ok().filter(|count| *count >= 0)?;
                Some(What::Written(set, Write::Scale { to }))
            }
            ("BackoffLimitExceeded" | "PodFailurePolicy" | "DeadlineExceeded", Kind::Job) => {
                Some(What::JobEnded(key, JobOutcome::Failed))
            }
            ("Completed", Kind::Job) => Some(What::JobEnded(key, JobOutcome::Complete)),
            _ => None,
        }
    }
}
