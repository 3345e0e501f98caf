//! The jobs of a running program, filed so that a step costs the same however many there are.

use std::ops::Index;

use super::running::Running;
use crate::model::{Millis, StepId};
use crate::plan::{JobId, Reply};
use crate::sim::engine::Context;

/// One thread of control in a program, which runs one command at a time.
#[derive(Clone)]
pub(super) struct Job {
    pub id: JobId,
    /// The number that its steps have as [`crate::journal::Step::job`].
    pub number: usize,
    pub state: JobState,
    /// Its latest step, which a call can continue.
    pub step: Option<StepId>,
    /// Its latest call ends by the clock, whatever the cluster does.
    pub is_timed: bool,
}

/// What a job is doing.
#[derive(Clone)]
pub(super) enum JobState {
    /// It goes on with this reply, at the reply's time.
    Ready(Reply),
    Running(Box<Running>),
    /// It waits for these [`super::Operations`], until any deadline. They go on if it gives up.
    Awaiting(Vec<usize>, Option<Millis>),
    /// It waits for all of these, or for the first.
    Joining {
        awaited: Vec<JobId>,
        all: bool,
    },
}

/// The jobs that have not ended, the oldest first.
#[derive(Clone, Default)]
pub(super) struct Jobs {
    all: Vec<Job>,
    // These are sorted, and hold the jobs' numbers.
    due_to_resume: Vec<(Millis, usize)>,
    due_to_request: Vec<(Millis, usize)>,
    asleep: Vec<usize>,
    timed: Vec<usize>,
}

/// A job's entry in each list of [`Jobs`].
#[derive(Clone, Copy, Default)]
struct Filing {
    due_to_resume: Option<(Millis, usize)>,
    due_to_request: Option<(Millis, usize)>,
    asleep: Option<usize>,
    timed: Option<usize>,
}

impl JobState {
    pub fn ready(now: Millis, succeeded: bool) -> Self {
        Self::Ready(Reply { succeeded, now, ..Reply::default() })
    }
}

impl Job {
    /// A change that is cut short has failed. Nothing is lost of a command that only looks or waits.
    pub fn interrupt(&mut self, cx: &mut Context) {
        match &mut self.state {
            JobState::Running(running) if running.call.changes => running.call.deadline = Some(cx.now),
            JobState::Running(running) => {
                running.let_go(cx);
                self.state = JobState::ready(cx.now, true);
            }
            JobState::Joining { .. } | JobState::Awaiting(..) => self.state = JobState::ready(cx.now, true),
            JobState::Ready(_) => {}
        }
    }

    pub fn next_due(&self) -> Option<Millis> {
        match &self.state {
            JobState::Ready(reply) => Some(reply.now),
            JobState::Running(running) => running.next_due(),
            JobState::Awaiting(_, deadline) => *deadline,
            JobState::Joining { .. } => None,
        }
    }

    fn filing(&self) -> Filing {
        let (due, timed) = (self.next_due().map(|due| (due, self.number)), self.is_timed.then_some(self.number));
        match &self.state {
            JobState::Running(running) => {
                let asleep = running.is_asleep().then_some(self.number);
                Filing { due_to_request: due, asleep, timed, ..Filing::default() }
            }
            _ => Filing { due_to_resume: due, timed, ..Filing::default() },
        }
    }
}

fn replace<T: Copy + Ord>(sorted: &mut Vec<T>, old: Option<T>, new: Option<T>) {
    if old != new {
        if let Some(at) = old.and_then(|old| sorted.binary_search(&old).ok()) {
            sorted.remove(at);
        }
        if let Some(new) = new {
            sorted.insert(sorted.partition_point(|held| *held < new), new);
        }
    }
}

fn due_by(sorted: &[(Millis, usize)], now: Millis) -> &[(Millis, usize)] {
    &sorted[..sorted.partition_point(|(due, _)| *due <= now)]
}

impl Index<usize> for Jobs {
    type Output = Job;
    fn index(&self, index: usize) -> &Job {
        &self.all[index]
    }
}

impl Jobs {
    pub fn all(&self) -> &[Job] {
        &self.all
    }

    pub fn into_all(self) -> Vec<Job> {
        self.all
    }

    pub fn any_is_timed(&self) -> bool {
        !self.timed.is_empty()
    }

    /// Its number is above all others.
    pub fn push(&mut self, job: Job) {
        self.refile(Filing::default(), job.filing());
        self.all.push(job);
    }

    pub fn remove(&mut self, index: usize) -> Job {
        self.refile(self.all[index].filing(), Filing::default());
        self.all.remove(index)
    }

    pub fn update<T>(&mut self, index: usize, change: impl FnOnce(&mut Job) -> T) -> T {
        let old = self.all[index].filing();
        let result = change(&mut self.all[index]);
        self.refile(old, self.all[index].filing());
        result
    }

    pub fn make_ready(&mut self, index: usize, now: Millis, succeeded: bool) {
        self.update(index, |job| job.state = JobState::ready(now, succeeded));
    }

    fn refile(&mut self, old: Filing, new: Filing) {
        replace(&mut self.due_to_resume, old.due_to_resume, new.due_to_resume);
        replace(&mut self.due_to_request, old.due_to_request, new.due_to_request);
        replace(&mut self.asleep, old.asleep, new.asleep);
        replace(&mut self.timed, old.timed, new.timed);
    }

    fn index_of(&self, number: usize) -> usize {
        self.all.partition_point(|job| job.number < number)
    }

    pub fn next_due(&self) -> Option<Millis> {
        let first =
            self.due_to_resume.first().into_iter().chain(self.due_to_request.first()).map(|(due, _)| *due).min();
        debug_assert_eq!(first, self.all.iter().filter_map(Job::next_due).min());
        first
    }

    /// The index of the job whose turn it is. A new job goes ahead of the one that began it, and requests race.
    pub fn next(&self, cx: &mut Context) -> Option<usize> {
        let newest = due_by(&self.due_to_resume, cx.now).iter().map(|(_, number)| *number).max();
        let number = newest.or_else(|| {
            let racing = due_by(&self.due_to_request, cx.now);
            racing.get(cx.rngs.tie(racing.len())).map(|(_, number)| *number)
        });
        number.map(|number| self.index_of(number))
    }

    pub fn notice_change(&mut self, cx: &Context, except: Option<usize>) {
        // From the end, as a job that wakes leaves the list.
        for at in (0..self.asleep.len()).rev() {
            self.update(self.index_of(self.asleep[at]), |job| match &mut job.state {
                JobState::Running(running) if Some(job.number) != except => running.notice_change(cx),
                _ => {}
            });
        }
    }
}
