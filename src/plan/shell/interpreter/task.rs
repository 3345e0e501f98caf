//! Running the commands of a playbook's tasks, one after another.

use std::sync::Arc;

use super::frame::{Context, Frame};
use super::state::Shell;
use super::{Interpreter, UNKNOWN_STATUS};
use crate::journal::Origin;
use crate::model::Name;
use crate::plan::shell::Script;
use crate::plan::shell::script::Placing;
use crate::plan::{Files, Inputs, PlanError};

/// Shell text that runs in a shell of its own.
pub(in crate::plan) struct Task<'a> {
    pub text: &'a str,
    /// The place of every step that it makes.
    pub origin: Origin,
    pub environment: &'a [(String, String)],
    /// The playbook tests its exit status.
    pub handled: bool,
}

/// How a task ended. Its output may hold unknown text.
pub(in crate::plan) struct TaskResult {
    /// `None` if it cannot be known.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Interpreter {
    pub fn for_tasks(file: Name, files: Arc<dyn Files>, inputs: &Arc<Inputs>) -> Result<Self, PlanError> {
        let mut interpreter = Self::new(&Arc::new(Script::parse("", file, files)?), inputs);
        interpreter.trail.runs_tasks = true;
        Ok(interpreter)
    }

    /// The main job then runs the task, until it is done.
    pub fn begin_task(&mut self, task: Task) -> Result<(), PlanError> {
        self.switch_to(crate::plan::JobId::MAIN);
        self.stack = vec![Frame::Ended, Frame::Redirected(self.streams.descriptors())];
        self.needs.clear();
        self.status = 0;
        self.capture_output();
        let errors = self.streams.begin_capture();
        self.streams.connect(2, errors);
        self.streams.connect(0, super::streams::Stream::Null);
        let mut shell = Shell::of_user(&self.inputs, "sh");
        task.environment.iter().for_each(|(name, value)| shell.export(name, value.clone()));
        let placing = Placing { start: task.origin, is_one_line: true, path: self.script.placing.path.clone() };
        let context = Context { handled: task.handled, ..Context::default() };
        let begun = self.parse_at(task.text, placing).and_then(|tree| self.run_child(&tree, shell, &[], context));
        begun.map_err(|message| self.error_at(task.origin, message))
    }

    /// Once for each task that is done.
    pub fn task_result(&mut self) -> TaskResult {
        let stderr = self.streams.end_capture().text;
        let stdout = self.streams.end_capture().text;
        TaskResult { status: Some(self.status).filter(|status| *status != UNKNOWN_STATUS), stdout, stderr }
    }
}
