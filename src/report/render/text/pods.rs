//! Evicted, Pending and misplaced pods, grouped by cause.

use super::more;
use super::page::{Ink, Page};
use crate::report::doc::prose::pods::{Causes, members};
use crate::util::text::count;

const CAUSES_SHOWN: usize = 6;

pub(super) fn section(page: &mut Page, causes: &Causes<'_>) {
    page.heading(Ink::Bold, causes.title, &format!("({})", count(causes.pods(), "pod")));
    let (shown, rest) = page.split(&causes.groups, CAUSES_SHOWN);
    let digits = shown.first().map_or(1, |(_, pods)| pods.len().to_string().len());
    for (cause, pods) in shown {
        page.hanging(&[(Ink::Bold, format!("  {:>digits$}  ", pods.len()))], (Ink::Plain, cause));
        page.paragraph(digits + 4, Ink::Faint, &members(pods, page.shows_all()));
    }
    more(
        page,
        2,
        rest.iter().map(|(_, pods)| pods.len()).sum(),
        &format!(" in {}", count(rest.len(), "smaller group")),
    );
}
