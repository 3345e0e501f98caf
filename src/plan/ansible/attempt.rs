//! One task on one host: its loop, its operations, its retries and its result.

use std::collections::VecDeque;
use std::sync::Arc;

use serde_json::{Value, json};

use super::arguments::{self, FREE_FORM, list, runs_text};
use super::inventory::is_local;
use super::modules::{self, Lowered, Operation, unknown_result};
use super::player::{Frame, Job, Player, TaskShell};
use super::syntax::{Keywords, Task};
use super::template::Missing;
use super::variables::{LOCALHOST, Scope, partly_known};
use crate::journal::{Assumed, Connection, Omission, Origin, Passed};
use crate::model::{Kind, Millis};
use crate::plan::external::{self, External, Host, Vouch};
use crate::plan::shell::{self, Interpreter};
use crate::plan::{Call, JobId, PlanError, Reply, Request, Yield, limits, quoted, quoted_words, unknown};

/// How often a machine that is away is tried again.
const PROBE_PERIOD: Millis = Millis::seconds(10);

/// A task under way on a host.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    task: Arc<Task>,
    /// With the variables of the loop's round.
    scope: Arc<Scope>,
    host: usize,
    /// The hosts that get its result: more than its own under `run_once`.
    sharers: Vec<usize>,
    stage: Stage,
    /// The rounds that are left, and the results of those that are done. `None` if it has no loop.
    rounds: Option<(VecDeque<Keywords>, Vec<Value>)>,
    /// How often this round has been run.
    tries: usize,
    operations: VecDeque<Operation>,
    result: Value,
    /// Where it runs. `None` for the machine that runs Ansible.
    machine: Option<String>,
    deadline: Option<Millis>,
    /// The unknown values in its arguments.
    missing: Vec<Missing>,
    /// The playbook allows for its failure.
    is_handled: bool,
    /// It ran a command whose success is only assumed.
    is_assumed: bool,
    /// Its last call is a step that the report has as a failure, if it fails.
    is_reported: bool,
    is_detached: bool,
    /// Its latest call asks for nodes: by name, or else as a list.
    asks_for_nodes: Option<bool>,
    /// Why its result is no sound reason to skip a change.
    doubt: Option<Omission>,
}

/// What an attempt does next.
#[derive(Clone, Debug)]
enum Stage {
    Begin,
    NextRound,
    Try,
    NextOperation,
    /// The shell with this index is running this operation.
    InShell(usize, Operation),
    Calling,
    /// It has tried to reach this machine, and may go on until that time.
    Probing(String, Millis),
    /// It sleeps, and then goes on with this.
    Sleeping(Box<Stage>),
    Probe(String, Millis),
    /// It waits for this detached task.
    Joining(JobId),
    Judge,
    Ended,
}

impl Attempt {
    pub fn new(task: &Arc<Task>, scope: &Arc<Scope>, host: usize, sharers: &[usize]) -> Self {
        Self {
            task: task.clone(),
            scope: scope.clone(),
            host,
            sharers: sharers.to_vec(),
            stage: Stage::Begin,
            rounds: None,
            tries: 0,
            operations: VecDeque::new(),
            result: Value::Null,
            machine: None,
            deadline: None,
            missing: Vec::new(),
            is_handled: false,
            is_assumed: false,
            is_reported: false,
            is_detached: false,
            asks_for_nodes: None,
            doubt: None,
        }
    }

    /// Its place, if it is waiting for a command.
    pub fn waits_at(&self) -> Option<Origin> {
        matches!(self.stage, Stage::InShell(..) | Stage::Calling).then_some(self.task.origin)
    }

    fn keyword(&self, key: &str) -> Option<&Value> {
        self.task.keywords.get(key)
    }

    fn ends_with(&mut self, result: Value) {
        self.result = result;
        self.operations.clear();
        self.stage = Stage::Judge;
    }

    fn fail(&mut self) {
        self.result["failed"] = true.into();
        self.operations.clear();
    }

    /// The call as this task makes it.
    fn stamped(&mut self, mut call: Call) -> Yield {
        self.is_assumed |= matches!(&call.request, Request::External(command) if !command.has_known_status());
        self.is_reported =
            !call.handled && !matches!(call.request, Request::Get(_) | Request::GetOther(_) | Request::Sleep(_));
        self.asks_for_nodes = match &call.request {
            Request::Get(target) if target.kind == Kind::Node => Some(!target.names.is_empty()),
            _ => None,
        };
        call.deadline = call.deadline.into_iter().chain(self.deadline).min();
        let name = self.keyword("name").map(|name| format!(": {}", arguments::text(name))).unwrap_or_default();
        call.operands.task = Some(format!("{}{name}", self.task.module).as_str().into());
        Yield::Call(Box::new(call))
    }

    fn call(&mut self, request: Request, text: Option<String>, handled: bool, then: Stage) -> Option<Yield> {
        let call = Call::of(request, self.task.origin, &Connection::default());
        self.stage = then;
        Some(self.stamped(Call { text: text.map_or(call.text.clone(), |text| unknown::shown(&text)), handled, ..call }))
    }

    fn sleep(&mut self, time: Millis, then: Stage) -> Option<Yield> {
        self.deadline = None;
        self.call(Request::Sleep(time), None, false, Stage::Sleeping(Box::new(then)))
    }
}

impl Player {
    pub(super) fn continue_attempt(
        &mut self,
        job: JobId,
        mut attempt: Box<Attempt>,
        reply: Reply,
    ) -> Result<Option<Yield>, PlanError> {
        let pause = self.take_stage(job, &mut attempt, reply)?;
        if !matches!(attempt.stage, Stage::Ended) {
            self.push(job, Frame::Attempt(attempt));
        }
        Ok(pause)
    }

    fn take_stage(&mut self, job: JobId, attempt: &mut Attempt, reply: Reply) -> Result<Option<Yield>, PlanError> {
        match std::mem::replace(&mut attempt.stage, Stage::NextOperation) {
            Stage::Begin => {
                attempt.rounds =
                    self.rounds(&attempt.task, &attempt.scope, attempt.host)?.map(|it| (it.into(), Vec::new()));
                attempt.stage = Stage::NextRound;
            }
            Stage::NextRound => return self.next_round(job, attempt),
            Stage::Try => return self.try_task(attempt),
            Stage::NextOperation => return self.next_operation(job, attempt),
            Stage::InShell(shell, operation) => return self.continue_shell(attempt, shell, operation, reply),
            Stage::Calling if !reply.succeeded => attempt.fail(),
            Stage::Probing(host, until) if !reply.succeeded && self.now < until => {
                let mut pause = attempt.sleep(PROBE_PERIOD, Stage::Probe(host, until));
                // A try and the wait after it are one step.
                if let Some(Yield::Call(call)) = &mut pause {
                    call.continues = true;
                }
                return Ok(pause);
            }
            Stage::Probing(..) if !reply.succeeded => attempt.fail(),
            Stage::Calling | Stage::Probing(..) => {}
            Stage::Sleeping(then) => attempt.stage = *then,
            Stage::Probe(host, until) => {
                let probe = External::read(&["true".to_owned()], Host::Remote(host.clone()), Vouch::No);
                let text = format!("ssh {host} true");
                return Ok(attempt.call(
                    Request::External(Box::new(probe)),
                    Some(text),
                    true,
                    Stage::Probing(host, until),
                ));
            }
            Stage::Joining(other) => {
                attempt.ends_with(self.detached.get(&other).cloned().flatten().unwrap_or_else(unknown_result));
                attempt.result["finished"] = 1.into();
            }
            Stage::Judge => return self.judge(job, attempt),
            Stage::Ended => attempt.stage = Stage::Ended,
        }
        Ok(None)
    }

    fn next_round(&mut self, job: JobId, attempt: &mut Attempt) -> Result<Option<Yield>, PlanError> {
        if let Some((left, results)) = &mut attempt.rounds {
            let Some(locals) = left.pop_front() else {
                let any = |key: &str| {
                    results.iter().map(|it| unknown::field(it, key)).find(|it| it.is_some_and(|it| it != false))
                };
                let (changed, failed) = (any("changed").flatten().cloned(), any("failed").flatten().cloned());
                let skipped = results.iter().all(|result| result["skipped"] == true);
                attempt.result = json!({"changed": changed.unwrap_or(false.into()), "failed": failed.unwrap_or(false.into()), "skipped": skipped, "results": results});
                return Ok(self.finish(job, attempt));
            };
            attempt.scope = Arc::new(Scope { locals, ..Scope::clone(&attempt.scope) });
        }
        attempt.tries = 0;
        let decision = self.decide(&attempt.task, &attempt.scope, attempt.host)?;
        if !decision.runs {
            attempt.result = json!({"changed": false, "skipped": true});
            if attempt.task.module == "set_fact" && !decision.doubts.is_empty() {
                self.doubt_facts(attempt, &decision.doubts);
            }
            return Ok(self.end_round(job, attempt));
        }
        attempt.missing = decision.missing;
        attempt.stage = Stage::Try;
        let has_begun = attempt.rounds.as_ref().is_some_and(|(_, results)| !results.is_empty());
        let pause = attempt.keyword("loop_control").and_then(|control| control.get("pause"));
        Ok(match self.number(pause, &attempt.scope, attempt.host).filter(|_| has_begun && !self.ledger.is_asking()) {
            Some(seconds) => attempt.sleep(duration(seconds), Stage::Try),
            None => None,
        })
    }

    /// Marks the facts that a task would have set, had it not been skipped for no sound reason.
    fn doubt_facts(&mut self, attempt: &Attempt, doubts: &[Omission]) {
        for name in attempt.task.arguments.keys() {
            self.host_mut(attempt.host).doubts.insert(name.clone(), doubts.to_vec());
        }
    }

    fn try_task(&mut self, attempt: &mut Attempt) -> Result<Option<Yield>, PlanError> {
        let (task, scope, host) = (attempt.task.clone(), attempt.scope.clone(), attempt.host);
        attempt.tries += 1;
        attempt.is_assumed = false;
        attempt.is_reported = false;
        attempt.asks_for_nodes = None;
        attempt.doubt = None;
        match task.module.as_str() {
            "fail" | "assert" => return self.check(attempt).map(|()| None),
            "set_fact" | "include_vars" => return self.set_facts(attempt).map(|()| None),
            "async_status" => {
                let other = self.number(task.arguments.get("jid"), &scope, host).map(|id| JobId(id as usize));
                attempt.stage = Stage::Joining(other.unwrap_or(JobId::MAIN));
                return Ok(other
                    .filter(|other| self.detached.get(other) == Some(&None))
                    .map(|other| Yield::Join(vec![other])));
            }
            _ => {}
        }
        self.note_change(&task);
        let evaluator = self.evaluator(&scope, host);
        let defaults = scope.gathered("module_defaults");
        let defaults = defaults.iter().filter_map(Value::as_object).flatten();
        let defaults = defaults.filter(|(module, _)| super::syntax::short_name(module) == task.module);
        let mut written: Keywords = defaults
            .filter_map(|(_, values)| values.as_object())
            .flatten()
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        written.extend(task.arguments.clone());
        let values = evaluator.fields(&written);
        let undefined: Vec<_> = evaluator.trace().missing.iter().filter(|it| it.is_undefined).cloned().collect();
        // Only a reboot cannot do without knowing its machine.
        let for_delegate = if task.module == "reboot" { evaluator.clone() } else { self.evaluator(&scope, host) };
        attempt.machine = match scope.keyword("delegate_to").map(|delegate| for_delegate.value(delegate)) {
            _ if scope.keyword("connection").is_some_and(|connection| connection == "local") => None,
            Some(delegate) => Some(delegate.map_or_else(|_| unknown::WORD.to_owned(), |it| arguments::text(&it)))
                .filter(|it| !is_local(it)),
            None => (host != LOCALHOST).then(|| self.store.hosts[host].name.clone()),
        };
        let lowered =
            values.and_then(|values| modules::lower(&task.module, &values, attempt.machine.as_deref(), &evaluator));
        attempt.missing = evaluator.trace().missing.clone();
        drop((evaluator, for_delegate));
        let is_doubtful = lowered.is_err() || runs_text(&task.module) && !undefined.is_empty();
        let Lowered { operations, result } = match lowered {
            Ok(lowered) if !is_doubtful => lowered,
            Ok(lowered) => {
                let matters = self.weigh(&task, &scope, host).1;
                self.ask(task.origin, if matters { &undefined } else { &[] })?;
                lowered
            }
            // What is wrong in a task that cannot matter, such as a message, is no reason to refuse the playbook.
            Err(_) if !runs_text(&task.module) && !self.weigh(&task, &scope, host).1 => {
                Lowered { operations: Vec::new(), result: unknown_result() }
            }
            Err(cause) => {
                self.blame_unknown(attempt, self.playbook.error(task.origin, cause))?;
                return Ok(None);
            }
        };
        if self.ledger.is_asking() {
            attempt.ends_with(unknown_result());
            return Ok(None);
        }
        attempt.operations = operations.into();
        attempt.result = result;
        let limit = |written| self.number(written, &scope, host).filter(|seconds| *seconds > 0.0);
        let detaches = limit(attempt.keyword("async")).is_some()
            && self.number(attempt.keyword("poll"), &scope, host) == Some(0.0);
        // Ansible ends a detached task only when it next looks, so a command that outlasts a short limit still runs.
        let limit = limit(attempt.keyword("async").filter(|_| !detaches)).or(limit(scope.keyword("timeout")));
        attempt.deadline = limit.map(|seconds| self.now + duration(seconds));
        attempt.is_handled = scope.is_rescued
            || detaches
            || self.is_set("ignore_errors", &scope, host)
            || ["failed_when", "until", "retries"].iter().any(|key| attempt.keyword(key).is_some());
        if !detaches {
            return Ok(None);
        }
        let detached = Attempt { is_detached: true, rounds: None, ..attempt.clone() };
        let id = self.new_job(Job::Own(vec![Frame::Attempt(Box::new(detached))]));
        self.detached.insert(id, None);
        attempt.ends_with(json!({"changed": true, "started": 1, "finished": 0, "ansible_job_id": id.0}));
        Ok(Some(Yield::Spawn(id)))
    }

    /// An error in a task with unknown values is put down to them.
    fn blame_unknown(&mut self, attempt: &mut Attempt, error: PlanError) -> Result<(), PlanError> {
        self.ask(attempt.task.origin, &attempt.missing)?;
        attempt.ends_with(unknown_result());
        if self.ledger.is_asking() { Ok(()) } else { Err(error) }
    }

    /// A check that cannot be told is taken to pass, so that the changes behind it are rehearsed.
    fn check(&mut self, attempt: &mut Attempt) -> Result<(), PlanError> {
        let (task, evaluator) = (attempt.task.clone(), self.evaluator(&attempt.scope, attempt.host));
        let is_certain = evaluator.holds(&attempt.scope.gathered("when")) == Ok(Some(true));
        let fails = is_certain
            && (task.module == "fail" || evaluator.holds(list(task.arguments.get("that"))) == Ok(Some(false)));
        let doubts = evaluator.trace().doubts.clone();
        let message = ["fail_msg", "msg"].iter().find_map(|key| evaluator.value(task.arguments.get(*key)?).ok());
        let message = message.map_or_else(|| "its check fails".to_owned(), |it| arguments::text(&it));
        drop(evaluator);
        let is_accepted = attempt.scope.is_rescued || self.is_set("ignore_errors", &attempt.scope, attempt.host);
        // Before it has asked the cluster anything, a playbook can only be checking its own variables.
        if fails && !self.ledger.has_called && !is_accepted {
            let undefined = |doubt: &Omission| match doubt {
                Omission::PassedOver(Passed::Undefined(name)) => {
                    Some(Missing { path: name.to_string(), is_undefined: true })
                }
                _ => None,
            };
            let missing: Vec<_> = doubts.iter().filter_map(undefined).collect();
            self.ask(task.origin, &missing)?;
            if !self.ledger.is_asking() {
                let cause = format!(
                    "the playbook stops here before it does anything; give it the values that it checks with --var NAME=VALUE. It says: {}",
                    message.trim()
                );
                return Err(self.playbook.error(task.origin, cause));
            }
        }
        attempt.ends_with(json!({"changed": false, "failed": fails && !self.ledger.is_asking(), "msg": message}));
        Ok(())
    }

    fn set_facts(&mut self, attempt: &mut Attempt) -> Result<(), PlanError> {
        let (task, scope) = (attempt.task.clone(), attempt.scope.clone());
        attempt.ends_with(json!({"changed": false}));
        if task.module == "include_vars" {
            let vars = self.read_vars(
                list(task.arguments.get(FREE_FORM).or(task.arguments.get("file"))),
                &scope,
                attempt.host,
            )?;
            let vars = match task.arguments.get("name") {
                Some(name) => Keywords::from_iter([(arguments::text(name), vars.into())]),
                None => vars,
            };
            Arc::make_mut(&mut self.store).play_vars.extend(vars);
            return Ok(());
        }
        let mut facts = Vec::new();
        for (name, written) in task.arguments.iter().filter(|(name, _)| *name != "cacheable") {
            let evaluator = self.evaluator(&scope, attempt.host);
            // If it is not known whether the task runs, nor is what it sets.
            let value = evaluator
                .value(written)
                .ok()
                .filter(|_| attempt.missing.is_empty())
                .unwrap_or_else(|| unknown::WORD.into());
            let value = match value.as_str().map(str::to_lowercase).as_deref() {
                Some(word @ ("true" | "false" | "yes" | "no")) => matches!(word, "true" | "yes").into(),
                _ => value,
            };
            let trace = evaluator.trace().clone();
            facts.push((name, Arc::new(value), [&attempt.missing[..], &trace.missing].concat(), trace));
        }
        let delegate = self
            .setting(scope.keyword("delegate_to"), &scope, attempt.host)
            .filter(|_| self.is_set("delegate_facts", &scope, attempt.host));
        let delegate = delegate.and_then(|name| self.store.by_name.get(name.as_str()?).copied());
        for (name, value, missing, trace) in facts {
            let sources = self.ledger.resolved(&missing);
            self.ledger.sources.remove(name);
            // A value that has no name is asked for by the fact's.
            if !missing.is_empty() && sources.iter().all(|it| !it.path.is_empty()) {
                self.ledger.sources.insert(name.clone(), sources);
            }
            for host in delegate.map_or_else(|| attempt.sharers.clone(), |host| vec![host]) {
                let host = self.host_mut(host);
                host.facts.insert(name.clone(), value.clone());
                host.doubts.insert(name.clone(), trace.doubts.clone());
                host.choices.retain(|other| other != name);
                host.choices.extend(trace.is_users_choice().then(|| name.clone()));
            }
        }
        Ok(())
    }

    fn next_operation(&mut self, job: JobId, attempt: &mut Attempt) -> Result<Option<Yield>, PlanError> {
        let Some(operation) = attempt.operations.pop_front() else {
            attempt.stage = Stage::Judge;
            return Ok(None);
        };
        let handled = attempt.is_handled;
        let text = match &operation {
            Operation::Shell(text) => text.clone(),
            Operation::Kubectl(words, _) => format!("kubectl {}", quoted_words(words)),
            Operation::Prompt => {
                // With no answer left the user goes on, and what was typed is asked for only if it decides something.
                match self.inputs.answers.get(self.answers_taken) {
                    Some(answer) => attempt.result["user_input"] = answer.as_str().into(),
                    None => self.assumed.push(Assumed::Agreement(attempt.task.origin)),
                }
                self.answers_taken += 1;
                return Ok(None);
            }
            Operation::Place(path, text) => {
                Arc::make_mut(&mut self.store).placed.insert(path.clone(), text.clone());
                return Ok(None);
            }
            Operation::Lacks(file) => {
                self.lacks(attempt.task.origin, file);
                attempt.result = unknown_result();
                return Ok(None);
            }
            Operation::Request(request) => {
                self.ledger.has_called |= request.changes();
                return Ok(attempt.call(request.clone(), None, handled, Stage::Calling));
            }
            Operation::NotRun(words) => {
                let host = attempt.machine.clone().map_or(Host::Own { name: None }, Host::Remote);
                let place = attempt.machine.iter().flat_map(|machine| ["ssh".to_owned(), machine.clone()]);
                let shown = if self.is_set("no_log", &attempt.scope, attempt.host) { 2 } else { words.len() };
                let text = external::shown(&place.chain(words.iter().take(shown).cloned()).collect::<Vec<_>>());
                let request = Request::External(Box::new(External::read(words, host, Vouch::No)));
                return Ok(attempt.call(request, Some(text), handled, Stage::Calling));
            }
            Operation::Await(host, timeout) => {
                attempt.stage = Stage::Probe(host.clone(), self.now + *timeout);
                return Ok(None);
            }
        };
        let shell = self.shells.iter().position(|shell| !shell.is_busy).unwrap_or(self.shells.len());
        if shell == self.shells.len() {
            let interpreter = Interpreter::for_tasks(self.playbook.file, self.playbook.files.clone(), &self.inputs)?;
            self.shells.push(TaskShell { interpreter, is_busy: false, jobs: [].into() });
        }
        let environment = modules::environment(&self.evaluator(&attempt.scope, attempt.host));
        let task = shell::Task { text: &text, origin: attempt.task.origin, environment: &environment, handled };
        if let Err(error) = self.shells[shell].interpreter.begin_task(task) {
            return self.blame_unknown(attempt, self.relocated(error, attempt)).map(|()| None);
        }
        self.shells[shell].is_busy = true;
        self.shells[shell].jobs.insert(JobId::MAIN, job);
        attempt.stage = Stage::InShell(shell, operation);
        Ok(None)
    }

    /// The shell does not have the playbook's text.
    fn relocated(&self, error: PlanError, attempt: &Attempt) -> PlanError {
        let own = self.playbook.error(attempt.task.origin, String::new());
        if error.location == own.location { PlanError { text: own.text, ..error } } else { error }
    }

    fn continue_shell(
        &mut self,
        attempt: &mut Attempt,
        shell: usize,
        operation: Operation,
        reply: Reply,
    ) -> Result<Option<Yield>, PlanError> {
        if attempt.asks_for_nodes == Some(true) && reply.objects.as_ref().is_none_or(|found| found.count() == 0) {
            attempt.doubt = Some(Omission::MissingNode(attempt.task.origin));
        }
        match self.resume_shell(shell, JobId::MAIN, reply) {
            Ok(Yield::Done) => {}
            Ok(pause) => {
                attempt.stage = Stage::InShell(shell, operation);
                let Yield::Call(call) = pause else { return Ok(Some(pause)) };
                self.ledger.has_called |= !matches!(call.request, Request::External(_) | Request::Sleep(_));
                return Ok(Some(attempt.stamped(*call)));
            }
            Err(error) => {
                // Text with no kubectl need not be interpreted: like that for another machine, it is only judged.
                if let Operation::Shell(text) = &operation
                    && !text.starts_with("ssh ")
                    && !self.weigh(&attempt.task, &attempt.scope, attempt.host).1
                {
                    attempt.operations.push_front(Operation::Shell(format!("ssh localhost {}", quoted(text))));
                    return Ok(None);
                }
                return self.blame_unknown(attempt, self.relocated(error, attempt)).map(|()| None);
            }
        }
        self.shells[shell].is_busy = false;
        let ended = self.shells[shell].interpreter.task_result();
        if attempt.asks_for_nodes == Some(false) && ended.stdout.trim().is_empty() {
            attempt.doubt = Some(Omission::EmptyList(attempt.task.origin));
        }
        match operation {
            Operation::Kubectl(_, Some(sequel)) if ended.status.is_none_or(|status| status == 0) => {
                sequel
                    .follow(&ended.stdout, &mut attempt.result)
                    .into_iter()
                    .for_each(|next| attempt.operations.push_front(next));
            }
            _ => {
                let status = ended.status.filter(|status| !attempt.is_assumed || *status != 0);
                attempt.result["rc"] = status.map_or(unknown::WORD.into(), Value::from);
                for (key, text) in [("stdout", &ended.stdout), ("stderr", &ended.stderr)] {
                    let text = text.trim_end_matches('\n');
                    attempt.result[key] = text.into();
                    attempt.result[format!("{key}_lines")] =
                        if text.contains(unknown::TEXT) { unknown::TEXT.into() } else { text.lines().collect() };
                }
                attempt.result = partly_known(attempt.result.take(), &["skipped", "unreachable"]);
            }
        }
        if ended.status.is_some_and(|status| status != 0) {
            attempt.fail();
        }
        Ok(None)
    }

    /// Applies `changed_when`, `failed_when` and `until`. What cannot be told counts as success.
    fn judge(&mut self, job: JobId, attempt: &mut Attempt) -> Result<Option<Yield>, PlanError> {
        let (scope, host) = (attempt.scope.clone(), attempt.host);
        if attempt.result["failed"] != true {
            let is_open = attempt.is_assumed
                && (self.is_set("ignore_errors", &scope, host) || attempt.keyword("failed_when").is_some());
            attempt.result["failed"] = if is_open { unknown::WORD.into() } else { false.into() };
        }
        if attempt.is_detached {
            self.detached.insert(job, Some(attempt.result.take()));
            attempt.stage = Stage::Ended;
            return Ok(None);
        }
        attempt.result["attempts"] = attempt.tries.into();
        for (key, field) in [("changed_when", "changed"), ("failed_when", "failed")] {
            if let Some(holds) = self.test(attempt, key)? {
                // A real failure stands unless the condition is known to excuse it.
                attempt.result[field] = holds.map_or_else(
                    || {
                        if attempt.result[field] == true && field == "failed" {
                            true.into()
                        } else {
                            unknown::WORD.into()
                        }
                    },
                    Value::from,
                );
            }
        }
        let has_failed = attempt.result["failed"] == true;
        let is_done = self
            .test(attempt, "until")?
            .map_or(!has_failed || attempt.keyword("retries").is_none(), |holds| holds.unwrap_or(true));
        if !is_done && !self.ledger.is_asking() {
            let retries = self.number(attempt.keyword("retries"), &scope, host).unwrap_or(3.0) as usize;
            if attempt.tries <= retries.min(limits::LOOP_ROUNDS) {
                let delay = self.number(attempt.keyword("delay"), &scope, host).unwrap_or(5.0);
                return Ok(attempt.sleep(duration(delay), Stage::Try));
            }
            attempt.result["msg"] = format!("it is tried {} times", attempt.tries).into();
            attempt.result["failed"] = true.into();
        }
        Ok(self.end_round(job, attempt))
    }

    /// Whether a keyword's conditions hold for the result so far. The outer `None` is for a keyword that is not set.
    fn test(&mut self, attempt: &Attempt, key: &str) -> Result<Option<Option<bool>>, PlanError> {
        let Some(conditions) = attempt.keyword(key) else { return Ok(None) };
        self.register(attempt);
        match self.evaluator(&attempt.scope, attempt.host).holds(list(Some(conditions))) {
            Ok(holds) => Ok(Some(holds)),
            // Ansible would fail the task, as when a list that is indexed is still empty.
            Err(_) if attempt.result["failed"] == true && key == "until" => Ok(Some(Some(false))),
            Err(_) if self.ledger.is_asking() || key == "changed_when" || attempt.result["failed"] == true => {
                Ok(Some(None))
            }
            Err(cause) => Err(self.playbook.error(attempt.task.origin, format!("in `{key}`, {cause}"))),
        }
    }

    fn register(&mut self, attempt: &Attempt) {
        let Some(name) = attempt.keyword("register").and_then(Value::as_str) else { return };
        let result = Arc::new(attempt.result.clone());
        for &host in &attempt.sharers {
            let host = self.host_mut(host);
            host.facts.insert(name.to_owned(), result.clone());
            host.doubts.insert(name.to_owned(), attempt.doubt.into_iter().collect());
        }
        self.ledger.sources.remove(name);
        // The cluster would have given this result, so it is nothing to ask for.
        if self.ledger.is_asking() && self.weigh(&attempt.task, &attempt.scope, attempt.host).1 {
            self.ledger.sources.insert(name.to_owned(), Vec::new());
        }
    }

    fn end_round(&mut self, job: JobId, attempt: &mut Attempt) -> Option<Yield> {
        let Some((_, results)) = &mut attempt.rounds else { return self.finish(job, attempt) };
        for (name, item) in &attempt.scope.locals {
            attempt.result[name] = item.clone();
        }
        results.push(attempt.result.take());
        attempt.stage = Stage::NextRound;
        None
    }

    /// A host that fails leaves the rest unrehearsed, so that is a failed step unless one already explains it.
    fn finish(&mut self, job: JobId, attempt: &mut Attempt) -> Option<Yield> {
        let (task, scope) = (attempt.task.clone(), attempt.scope.clone());
        attempt.stage = Stage::Ended;
        self.register(attempt);
        if attempt.result["failed"] != true || self.is_set("ignore_errors", &scope, attempt.host) {
            if unknown::field(&attempt.result, "changed").is_some_and(|changed| changed != false) {
                let names = list(scope.keyword("notify"))
                    .iter()
                    .filter_map(|name| self.setting(Some(name), &scope, attempt.host));
                let names: Vec<_> = names.map(|name| arguments::text(&name)).collect();
                if !names.is_empty() {
                    self.host_mut(attempt.host).notified.extend(names);
                }
            }
            return None;
        }
        let result = Arc::new(attempt.result.clone());
        for host in attempt.sharers.clone() {
            self.host_mut(host).has_failed = true;
            self.host_mut(host).facts.insert("ansible_failed_result".to_owned(), result.clone());
        }
        if let Some(change) = self.next_change(job) {
            self.ledger.omit(change, Omission::CutOff(task.origin));
        }
        if scope.is_rescued || attempt.is_reported {
            return None;
        }
        let host = &self.store.hosts[attempt.host].name;
        let cause = attempt.result["msg"].as_str().filter(|it| !it.contains(unknown::TEXT) && *it != unknown::WORD);
        let cause = cause.map(|cause| format!(": {}", unknown::shown(cause.trim()))).unwrap_or_default();
        let message = format!("the play stops for {host} on line {}{cause}", task.origin.line());
        attempt.deadline = None;
        attempt.call(Request::Refused(message), Some("exit 1".to_owned()), false, Stage::Ended)
    }
}

fn duration(seconds: f64) -> Millis {
    Millis((seconds.min(3.2e9) * 1000.0) as i64)
}
