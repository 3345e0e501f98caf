use super::started;
use crate::analysis::tests::fixture::{nodes, parsed};
use crate::journal::{Event, RunRecord, Step, StepError, StepStatus};
use crate::model::Millis;
use crate::plan::{Call, JobId, PlanError, Program, Reply, Stages, Yield};

const DRAINS: &[&str] = &["kubectl drain a", "kubectl drain b"];

fn step<'a>(record: &'a RunRecord, command: &str) -> &'a Step {
    record.journal.steps.iter().find(|step| step.command == command).unwrap()
}

fn times(record: &RunRecord, is_wanted: fn(&Event) -> bool) -> Vec<Millis> {
    record.journal.iter().filter(|(_, entry)| is_wanted(&entry.event)).map(|(_, entry)| entry.at).collect()
}

fn evictions(record: &RunRecord) -> Vec<Millis> {
    times(record, |event| matches!(event, Event::PodDeleting { .. }))
}

#[test]
fn two_drains_overlap_in_time() {
    let fixture = nodes(&["a", "b", "c"]).web(&["a", "b"]);
    let record = started(&fixture, &[DRAINS]).finish().unwrap();
    let [a, b] = &record.journal.steps[..] else { panic!("{:#?}", record.journal.steps) };
    assert_eq!([a.started, b.started], [Millis::ZERO; 2]);
    assert_eq!([a.status, b.status], [StepStatus::Ok; 2]);
    assert_ne!(a.job, b.job);
    assert_eq!(evictions(&record), [Millis(130); 2]);
    let in_turn = started(&fixture, &[&DRAINS[..1], &DRAINS[1..]]).finish().unwrap();
    assert!(record.plan_ended < Some(Millis::seconds(35)) && in_turn.plan_ended > Some(Millis::seconds(60)));
}

#[test]
fn two_drains_contend_for_one_budget() {
    let record = started(&nodes(&["a", "b", "c"]).web(&["a", "b"]).budget("web", 1), &[DRAINS]).finish().unwrap();
    let ready = times(&record, |event| matches!(event, Event::PodReady(_)));
    let [first, second] = evictions(&record)[..] else { panic!() };
    assert_eq!(times(&record, |event| matches!(event, Event::EvictionRefused { .. })), [first]);
    assert!(first < ready[0] && ready[0] < second, "the second pod goes only once the first is replaced");
    assert!(step(&record, DRAINS[0]).finished < step(&record, DRAINS[1]).finished);
    assert!(record.journal.steps.iter().all(|step| step.status == StepStatus::Ok));
}

#[test]
fn a_join_waits_for_every_job() {
    let record = started(&nodes(&["a"]), &[&["sleep 50", "sleep 20"], &["sleep 1"]]).finish().unwrap();
    assert_eq!(step(&record, "sleep 20").finished, Some(Millis::seconds(20)));
    assert_eq!(step(&record, "sleep 1").started, Millis::seconds(50));
    assert_eq!(record.plan_ended, Some(Millis::seconds(51)));
}

/// Runs the programs of [`Stages`], and holds the answer to its join against the one that is expected.
#[derive(Clone, Debug)]
struct ExpectJoin {
    stages: Box<dyn Program>,
    is_joining: bool,
    succeeds: bool,
}

impl Program for ExpectJoin {
    fn resume(&mut self, job: JobId, reply: Reply) -> Result<Yield, PlanError> {
        if job == JobId::MAIN && self.is_joining {
            assert_eq!(reply.succeeded, self.succeeds);
        }
        let pause = self.stages.resume(job, reply)?;
        self.is_joining |= matches!(pause, Yield::Join(_));
        Ok(pause)
    }

    fn refusal(&self, job: JobId, call: &Call, message: String) -> PlanError {
        self.stages.refusal(job, call, message)
    }

    fn unrehearsed(&self, _: bool) -> Vec<crate::journal::Unrehearsed> {
        Vec::new()
    }

    fn fork(&self) -> Box<dyn Program> {
        Box::new(self.clone())
    }
}

#[test]
fn a_join_fails_if_one_of_its_jobs_did() {
    for (node, succeeds) in [("a", true), ("missing", false)] {
        let jobs = vec![parsed("sleep 5").start(), parsed(&format!("kubectl cordon {node}")).start()];
        let mut simulation = started(&nodes(&["a"]), &[]);
        simulation.submit(Box::new(ExpectJoin {
            stages: Box::new(Stages::new(vec![jobs])),
            is_joining: false,
            succeeds,
        }));
        assert_eq!(simulation.finish().unwrap().plan_ended, Some(Millis::seconds(5)));
    }
}

#[test]
fn a_deadline_kills_only_its_own_job() {
    let jobs = ["timeout 5 kubectl drain a", "kubectl drain b"];
    let record = started(&nodes(&["a", "b", "c"]).web(&["a", "b"]), &[&jobs]).finish().unwrap();
    assert_eq!(step(&record, DRAINS[0]).errors, [StepError::Killed(Millis::seconds(5))]);
    assert_eq!(step(&record, DRAINS[1]).status, StepStatus::Ok);
}

#[test]
fn a_job_that_waits_is_woken_by_the_write_of_another() {
    let jobs = ["kubectl drain a", "sleep 100; kubectl delete pdb web"];
    let record = started(&nodes(&["a", "b"]).web(&["a"]).budget("web", 1), &[&jobs]).finish().unwrap();
    assert_eq!(step(&record, DRAINS[0]).status, StepStatus::Ok);
    assert!(evictions(&record)[0] > Millis::seconds(100));
}

#[test]
fn jobs_that_can_never_end_are_each_left_blocked() {
    let record = started(&nodes(&["a", "b", "c"]).web(&["a", "b"]).budget("web", 2), &[DRAINS]).finish().unwrap();
    assert_eq!((record.plan_ended, record.cut_short, record.journal.steps.len()), (None, false, 2));
    assert!(record.journal.steps.iter().all(|step| step.status == StepStatus::Blocked && step.notes.len() == 1));
}

#[test]
fn a_rollback_interrupts_every_job() {
    let fixture = nodes(&["a", "b", "c"]).web(&["a", "b"]).budget("web", 2);
    let mut simulation = started(&fixture, &[DRAINS, &["sleep 1"]]);
    simulation.roll_back_at(Millis::seconds(60), &parsed(""));
    let record = simulation.finish().unwrap();
    let [a, b, restoring] = &record.journal.steps[..] else { panic!("{:#?}", record.journal.steps) };
    for drain in [a, b] {
        assert_eq!((drain.finished, drain.handled), (Some(Millis::seconds(60)), true));
        assert_eq!(drain.errors, [StepError::Interrupted]);
    }
    assert_eq!(restoring.command, "kubectl uncordon a b");
    assert_eq!(record.journal.rollback.unwrap().interrupted.unwrap(), DRAINS.join(" & "));
    assert!(record.cluster.present_nodes().all(|(_, node)| !node.unschedulable));
}
