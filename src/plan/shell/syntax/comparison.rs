//! What a script compares a variable with, which tells what answer a prompt hopes for.

use super::{Command, Condition, Form, Part, Word};

/// One pattern that a variable is held against.
#[derive(Clone, Debug)]
pub(in crate::plan) struct Comparison {
    pub line: usize,
    pub pattern: Word,
    pub is_regex: bool,
}

impl Word {
    fn mentions(&self, name: &str) -> bool {
        self.0.iter().any(|part| match part {
            Part::Parameter(parameter) => parameter.name == name,
            Part::DoubleQuoted(inner) => inner.mentions(name),
            _ => false,
        })
    }
}

impl Condition {
    fn binary_tests<'a>(&'a self, tests: &mut Vec<(&'a Word, String, &'a Word)>) {
        match self {
            Self::Any(parts) | Self::All(parts) => parts.iter().for_each(|part| part.binary_tests(tests)),
            Self::Not(inner) => inner.binary_tests(tests),
            Self::Binary(left, operator, right) => tests.push((left, operator.clone(), right)),
            Self::Unary(..) => {}
        }
    }
}

impl Command {
    pub(in crate::plan) fn comparisons(&self, name: &str, found: &mut Vec<Comparison>) {
        let mut tests = Vec::new();
        match &self.form {
            Form::Test(condition) => condition.binary_tests(&mut tests),
            Form::Simple(_, words) => {
                tests.extend(words.windows(3).map(|it| (&it[0], it[1].literal().unwrap_or_default(), &it[2])));
            }
            Form::Case(subject, arms, _) => {
                tests.extend(arms.iter().flat_map(|(patterns, _)| patterns).map(|it| (subject, "=".to_owned(), it)));
            }
            _ => {}
        }
        for (left, operator, right) in tests {
            let other = if left.mentions(name) { Some(right) } else { right.mentions(name).then_some(left) };
            if let Some(pattern) = other.filter(|_| matches!(operator.as_str(), "=" | "==" | "!=" | "=~")) {
                found.push(Comparison { line: self.line, pattern: pattern.clone(), is_regex: operator == "=~" });
            }
        }
        self.parts().into_iter().for_each(|part| part.comparisons(name, found));
    }
}
