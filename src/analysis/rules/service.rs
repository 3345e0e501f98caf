//! `service-down` and `dependency-down`: one of the scenario's services, or what it depends on, is below its floor.

use crate::analysis::Case;
use crate::analysis::service::{Hit, ServiceOutcome, Services};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Interval;
use crate::model::{Millis, WorkloadId};
use crate::util::text::{agree, few};

pub(super) fn check(case: &Case<'_>, services: &Services) -> Vec<Finding> {
    let declared = services.iter().filter(|(_, service)| service.terms.is_some());
    let each = declared.flat_map(|(workload, service)| {
        [below_floor(case, *workload, service), dependency_down(case, *workload, service, services)]
    });
    each.flatten().collect()
}

/// A pattern may well take in a finished Job or a workload that is scaled to zero, which is no fault.
pub(super) fn already_down(case: &Case<'_>, services: &Services) -> Vec<Finding> {
    let mut findings = check(case, services);
    findings.retain(|finding| finding.workload().is_some_and(|workload| case.facts.tally(workload).wanted > 0));
    findings
}

fn is_endless(case: &Case<'_>, workload: WorkloadId, service: &ServiceOutcome) -> bool {
    let open = service.below_floor.last().is_some_and(|interval| interval.to.is_none());
    open && !case.is_unsettled(workload) && !case.is_looping(workload)
}

/// To follow "down": `for 2m from 5s`.
fn when(case: &Case<'_>, intervals: &[Interval], endless: bool) -> Option<String> {
    let (first, last, length) = (intervals.first()?, intervals.last()?, Interval::total(intervals, case.outcome.ended));
    let at_least = if last.to.is_none() { "at least " } else { "" };
    Some(match intervals.len() {
        _ if endless => format!("for good from {}", last.from),
        1 => format!("for {at_least}{length} from {}", first.from),
        times => format!("{times} times, for {at_least}{length} in all, first at {}", first.from),
    })
}

/// How the downtime goes.
fn traits(intervals: &[Interval], endless: bool) -> Vec<Cause> {
    if endless {
        return vec![Cause::Permanent];
    }
    let is_open = intervals.last().is_some_and(|last| last.to.is_none());
    let ending = if is_open { Cause::Ongoing } else { Cause::Passing };
    if intervals.len() > 1 { vec![ending, Cause::Repeated] } else { vec![ending] }
}

/// The severity, and the sentence that gives its reason.
fn judge(case: &Case<'_>, intervals: &[Interval], limit: Millis, endless: bool) -> (Severity, String) {
    match Interval::total(intervals, case.outcome.ended) {
        _ if endless => (Severity::Unsafe, String::new()),
        _ if limit == Millis::ZERO => (Severity::Unsafe, " No downtime is tolerable.".to_owned()),
        length if length > limit => (Severity::Unsafe, format!(" That is past the tolerable {limit}.")),
        _ => (Severity::Risky, format!(" That is within the tolerable {limit}.")),
    }
}

fn below_floor(case: &Case<'_>, workload: WorkloadId, service: &ServiceOutcome) -> Option<Finding> {
    let (intervals, endless) = (&service.below_floor, is_endless(case, workload, service));
    let (when, (severity, why)) = (when(case, intervals, endless)?, judge(case, intervals, service.limit, endless));
    let entry = if endless { intervals.last() } else { intervals.first() }?.entry;
    let cause = entry.map(|entry| format!(", when {}", case.describe_cause(entry, "a pod"))).unwrap_or_default();
    let (floor, fewest, recovery) = (service.floor, service.fewest(), service.recovery());
    let mut message = format!("It is below its floor of {floor} {when}{cause}, with {fewest} serving at worst.{why}");
    let first = case.facts.tally(workload);
    let fewest_ready = case.trace.courses.get(&workload).map_or(first.serving, |course| course.min_serving);
    let is_recovering = !endless && recovery > Millis::ZERO && fewest_ready > fewest;
    if is_recovering {
        message +=
            &format!(" At least {fewest_ready} stay Ready, but a new pod serves only {recovery} after it is Ready.");
    }
    let lasts = Interval::total(intervals, case.outcome.ended);
    let finding = case
        .about(workload, Code::ServiceDown, severity, message)
        .because(&traits(intervals, endless))
        .because(entry.map(|entry| case.cause(entry)).as_slice())
        .with(&[
            Figure::Has(fewest.into()),
            Figure::Needs(floor.into()),
            Figure::Lasts(lasts),
            Figure::Limit(service.limit),
        ]);
    Some(if endless {
        finding.advise("See that it ends with enough pods: give them somewhere to run, or more replicas.")
    } else if is_recovering {
        finding.because(&[Cause::Recovery]).advise(
            "Make the readiness probe cover the recovery, so that budgets wait for it, or sleep that long between nodes.",
        )
    } else if first.wanted <= floor {
        finding.advise("It has no pod to spare above its floor. Add a replica before the change.")
    } else {
        finding
    })
}

fn dependency_down(
    case: &Case<'_>,
    workload: WorkloadId,
    service: &ServiceOutcome,
    services: &Services,
) -> Option<Finding> {
    let fallen = || service.hits.iter().filter_map(|hit| Some((hit.by, services.get(&hit.by)?)));
    let intervals = Interval::merged(fallen().flat_map(|(_, it)| it.below_floor.iter().copied()).collect());
    let endless = fallen().any(|(id, it)| is_endless(case, id, it));
    let when = when(case, &intervals, endless)?;
    let name = |id: WorkloadId| case.after.workload(id).name;
    let way = |hit: &Hit| match hit.through {
        Some(through) => format!("{} (through {})", name(hit.by), name(through).name),
        None => name(hit.by).to_string(),
    };
    let is = agree(service.hits.len(), "which is", "of which one or more is");
    let mut message = format!("It needs {}, {is} down {when}.", few(service.hits.iter().map(way)));
    let in_all = Interval::total(&service.down, case.outcome.ended);
    if !endless && in_all > Interval::total(&intervals, case.outcome.ended) {
        message += &format!(" With its own downtime, that makes {in_all}.");
    }
    let (severity, why) = judge(case, &service.down, service.limit, endless);
    let needed: Vec<_> = service.hits.iter().map(|hit| Cause::Dependency(name(hit.by).name)).collect();
    let finding = case.about(workload, Code::DependencyDown, severity, message + &why).because(&needed);
    Some(finding.because(&traits(&intervals, endless)).with(&[Figure::Lasts(in_all), Figure::Limit(service.limit)]))
}
