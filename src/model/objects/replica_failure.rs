//! A controller's `ReplicaFailure` condition, with the API server's message reduced to the plugin that it names.

use crate::model::Millis;

/// A controller's report that it cannot create pods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReplicaFailure {
    /// From the Unix epoch.
    pub since: Millis,
    /// `None` if the condition has no message.
    pub cause: Option<FailureCause>,
}

/// What refused a controller's pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FailureCause {
    Priority,
    LimitRange,
    PodSecurity,
    Quota,
    /// A webhook that could not be called.
    Webhook,
    /// Something that is not modelled.
    Other,
}

/// A policy's denial comes first, since its own text follows and can say anything.
const PHRASES: [(&str, FailureCause); 12] = [
    ("another cause", FailureCause::Other),
    ("denied the request", FailureCause::Other),
    ("denied request", FailureCause::Other),
    ("failed calling webhook", FailureCause::Webhook),
    ("no PriorityClass with name", FailureCause::Priority),
    ("violates PodSecurity", FailureCause::PodSecurity),
    ("exceeded quota", FailureCause::Quota),
    ("failed quota", FailureCause::Quota),
    ("usage per Container", FailureCause::LimitRange),
    ("usage per Pod", FailureCause::LimitRange),
    ("limit to request ratio per", FailureCause::LimitRange),
    ("must be less than or equal to", FailureCause::LimitRange),
];

impl FailureCause {
    pub fn of(message: &str) -> Option<Self> {
        let known = PHRASES.iter().find(|(phrase, _)| message.contains(phrase));
        (!message.is_empty()).then(|| known.map_or(Self::Other, |(_, cause)| *cause))
    }

    /// A message that has this cause and says nothing else.
    #[cfg(feature = "live")]
    pub fn phrase(self) -> &'static str {
        PHRASES.iter().find(|(_, cause)| *cause == self).map_or("", |(phrase, _)| phrase)
    }
}
