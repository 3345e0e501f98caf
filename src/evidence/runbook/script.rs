//! Writes the recovered commands as a runbook, and as the journal's steps, whose lines are the runbook's.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::commands::{printable, quoted};
use super::drain::{RETRY, Removals};
use super::{Act, CORDON, Deed, Deeds, TAINT, Work};
use crate::journal::{Event, Journal, Step, StepKind, StepNote, StepStatus, Stuck, StuckPod};
use crate::model::{Cluster, ControllerRules, Id, Millis, PodId, utc};

const HEAD: &str = "#!/usr/bin/env bash\n# Recovered from evidence by `rehearse reconstruct`. Times are UTC.\n";

pub(in crate::evidence) struct Runbook {
    pub text: String,
    pub steps: Vec<Step>,
    /// Pods that were removed by hand, and whose names a rehearsal cannot know.
    pub unnameable: Vec<PodId>,
}

struct Writer<'a> {
    before: &'a Cluster,
    after: &'a Cluster,
    gone: FxHashMap<PodId, Millis>,
    ended: Millis,
    runbook: Runbook,
    lines: usize,
    /// How long the script takes up to here.
    clock: Millis,
}

pub(in crate::evidence) fn write(deeds: &Deeds, clusters: [&Cluster; 2], journal: &Journal, ended: Millis) -> Runbook {
    let gone = journal
        .iter()
        .filter_map(|(_, entry)| if let Event::PodGone(pod) = entry.event { Some((pod, entry.at)) } else { None });
    let runbook = Runbook { text: HEAD.to_owned(), steps: Vec::new(), unnameable: Vec::new() };
    let [before, after] = clusters;
    let mut writer = Writer {
        before,
        after,
        gone: gone.collect(),
        ended,
        runbook,
        lines: HEAD.lines().count(),
        clock: Millis::ZERO,
    };
    for (position, deed) in deeds.0.iter().enumerate() {
        writer.deed(deed, deeds.0.get(position + 1));
    }
    // Rounded up, so that a rehearsal to the plan's end takes in the last thing that happened.
    writer.sleep_until(ended + Millis(499));
    writer.runbook
}

impl Writer<'_> {
    /// Returns the number of its first line.
    fn line(&mut self, text: &str) -> usize {
        self.runbook.text.extend([text, "\n"]);
        let first = self.lines + 1;
        self.lines += text.lines().count().max(1);
        first
    }

    fn sleep_until(&mut self, at: Millis) {
        let seconds = ((at - self.clock).0 + 500) / 1000;
        if seconds > 0 {
            self.line(&format!("sleep {seconds}"));
            self.clock = self.clock + Millis::seconds(seconds);
        }
    }

    fn deed(&mut self, deed: &Deed, next: Option<&Deed>) {
        self.sleep_until(deed.started);
        let time = utc(self.before.origin.taken_at.unwrap_or_default() + deed.started);
        let by = deed.actor.map(|actor| format!(" by {}", printable(&actor))).unwrap_or_default();
        self.line("");
        self.line(&format!("# {time}{by}"));
        let mut step = Step {
            kind: StepKind::Kubectl,
            command: String::new(),
            line: 0,
            started: deed.started,
            finished: Some(deed.latest),
            status: StepStatus::Ok,
            handled: false,
            errors: Vec::new(),
            notes: Vec::new(),
        };
        let script = match &deed.work {
            Work::Simple(Act::OnNodes { verb, nodes, arguments }) => {
                step.kind = if *verb == TAINT { StepKind::Taint } else { StepKind::Kubectl };
                format!("{verb} {} {arguments}", nodes.iter().map(|node| quoted(node)).join(" ")).trim_end().to_owned()
            }
            Work::Simple(Act::Command { kind, shown, script }) => {
                step.kind = *kind;
                step.command.clone_from(shown);
                script.clone()
            }
            Work::Simple(Act::Unseen(what)) => format!("# Unknown: {}", printable(what)),
            Work::Simple(Act::Attempt(_)) => String::new(),
            Work::Removals(removals) => match removals.as_drain(self.after) {
                Some(drain) => self.drain(drain, (deed, next), removals, &mut step),
                None => {
                    self.singles(removals, next, &mut step);
                    return self.runbook.steps.push(step);
                }
            },
        };
        step.line = self.line(&script);
        if step.command.is_empty() {
            step.command = script;
        }
        self.runbook.steps.push(step);
    }

    /// No log shows kubectl's exit. It gave up if pods were still held when it fell silent or its user went on.
    fn drain(
        &mut self,
        drain: String,
        (deed, next): (&Deed, Option<&Deed>),
        removals: &Removals,
        step: &mut Step,
    ) -> String {
        step.kind = StepKind::Drain;
        let mut stuck = removals.refusals();
        let last_gone = removals.accepted.iter().filter_map(|(_, pod)| self.gone.get(pod)).max();
        let done = last_gone.map_or(deed.latest, |at| deed.latest.max(*at));
        let moved_on = next.filter(|next| next.actor == deed.actor).map(|next| next.started);
        let on_dead_node = removals.node().is_some_and(|node| self.after.node(node).down);
        let lingers =
            |pod: &PodId| self.gone.get(pod).is_none_or(|gone| on_dead_node && moved_on.is_some_and(|at| at <= *gone));
        let lingering = removals.accepted.iter().map(|(_, pod)| *pod).filter(lingers);
        let fell_silent = !stuck.is_empty() && self.ended - deed.latest > RETRY;
        stuck.extend(lingering.map(|pod| StuckPod { pod, why: Stuck::Terminating }));
        step.notes.extend(removals.deletes_empty_dirs(self.after).then_some(StepNote::EmptyDirAccepted));
        let Some(node) = removals.node().filter(|_| !stuck.is_empty()) else {
            (step.finished, self.clock) = (Some(done), self.clock + (done - deed.started));
            return drain;
        };
        step.notes.push(StepNote::DrainStuck { node, pods: stuck });
        let silence = fell_silent.then_some(deed.latest + Millis::seconds(1));
        step.finished = silence.into_iter().chain(next.map(|next| next.started.max(deed.latest))).min();
        step.status = if step.finished.is_some() { StepStatus::Failed } else { StepStatus::Blocked };
        let seconds = ((step.finished.unwrap_or(self.ended) - deed.started).0 + 999) / 1000;
        self.clock = self.clock + Millis::seconds(seconds);
        // One that outlasts the record is ended with it, so that the plan does no more than is known to have been done.
        format!("{drain} --timeout={}s", seconds.max(1))
    }

    fn singles(&mut self, removals: &Removals, next: Option<&Deed>, step: &mut Step) {
        let mut commands = Vec::new();
        if let Some(node) = removals.node().filter(|_| removals.cordons) {
            commands.push(format!("{CORDON} {}", quoted(&self.after.node(node).name)));
            step.line = self.line(&commands.concat());
        }
        for &(at, pod) in &removals.accepted {
            self.sleep_until(next.map_or(at, |next| at.min(next.started)));
            let command = removals.single(self.after, pod);
            let owner = self.after.pod(pod).owner.map(|owner| self.after.controller(owner).rules());
            let is_named =
                pod.index() < self.before.pods().len() || matches!(owner, None | Some(ControllerRules::StatefulSet(_)));
            self.runbook.unnameable.extend((!is_named).then_some(pod));
            let line = self.line(&if is_named {
                command.clone()
            } else {
                format!("# Its name is new in each run: {command}")
            });
            step.line = if step.line == 0 { line } else { step.line };
            commands.push(command);
        }
        for held in removals.refusals() {
            let refusal = format!("the eviction of {} was refused", printable(&self.after.pod_name(held.pod)));
            let line = self.line(&format!("# Left out: {refusal}"));
            step.line = if step.line == 0 { line } else { step.line };
            commands.push(format!("# {refusal}"));
        }
        step.command = commands.join("; ");
    }
}
