//! From the first state, the journal and the last state to outcomes, findings and a verdict. It knows no formats.

mod finding;
mod options;
mod verdict;

pub(crate) use finding::*;
pub(crate) use options::*;
pub(crate) use verdict::*;
