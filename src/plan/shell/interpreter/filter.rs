//! What the script lets a filter see.

use super::Interpreter;
use super::state::FIRST;
use crate::plan::shell::filters::Surroundings;

impl Surroundings for Interpreter {
    fn read(&mut self, path: &str) -> Result<String, String> {
        self.read_all(path)
    }

    fn replace(&mut self, path: &str, text: &str) -> Result<(), String> {
        let file = self.open_for_writing(path, false);
        self.write_to(file, text)
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.lookup(name, &FIRST)
    }
}
