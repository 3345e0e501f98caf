//! The small notations that the shell and the filters share.

pub(super) mod escapes;
pub(in crate::plan) mod format;
pub(super) mod options;
pub(in crate::plan) mod pattern;

/// A sort key by which runs of digits compare as numbers, so that `node-9` comes before `node-10`.
pub(in crate::plan) fn natural(text: &str) -> Vec<(u8, usize, &[u8])> {
    let runs = text.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run)).collect()
}
