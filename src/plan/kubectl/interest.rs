//! How much of the input a plan may ask to see, told from its words before the input is read.

use crate::model::Keeping;
use crate::plan::Plan;

impl Plan {
    /// Too little makes a field unknown, and too much costs only memory.
    pub fn may_ask_for(&self) -> Keeping {
        let text = self.text();
        let has = |wanted: &[&str]| {
            let mut words = text.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
            words.any(|word| wanted.iter().any(|it| it.eq_ignore_ascii_case(word)))
        };
        let sources =
            |line: &str| line.trim_start().starts_with(". ") || line.contains("; . ") || line.contains("& . ");
        let runs_other_file =
            |line: &str| !line.trim_start().starts_with('#') && (line.contains(".sh") || sources(line));
        if has(&["source", "include_tasks", "import_tasks"]) || text.lines().any(runs_other_file) {
            return Keeping::All;
        }
        match has(&["get", "describe", "wait", "k8s_info"]) {
            true if has(&["pod", "pods", "po", "all", "event", "events", "ev"]) => Keeping::All,
            true => Keeping::AllButPodsAndEvents,
            false => Keeping::Nothing,
        }
    }
}
