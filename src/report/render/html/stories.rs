//! The stories of workloads, as many as there is room for.

use itertools::Itertools;
use maud::{Markup, html};

use super::findings::chance;
use super::inline::{Links, name, prose, workload_anchor};
use super::story;
use super::table::{bounded, size_of_row};
use crate::finding::Subject;
use crate::report::doc::model::{Grade, Mention};
use crate::report::doc::review::{Scene, Story};
use crate::util::text::count;

const MOST_BYTES: usize = 1_200_000;

/// Adds to `links` each story that it keeps.
pub(super) fn render(
    scene: &Scene<'_>,
    findings: &[Mention<'_>],
    preexisting: &[Mention<'_>],
    links: &mut Links,
) -> Markup {
    let mut rows = Vec::new();
    let mut bytes = 0;
    for story in &scene.stories {
        let row = row(story, findings, preexisting, rows.is_empty());
        if bytes + size_of_row(&row) <= MOST_BYTES {
            bytes += size_of_row(&row);
            links.add(story);
            rows.push(row);
        }
    }
    let headings = html! { th scope="col" { "Workload" } };
    html! { @if !rows.is_empty() {
        div.stories { (bounded(MOST_BYTES, None, &headings, rows.len(), &|index| rows[index].clone())) }
        @if rows.len() < scene.candidates {
            p.faint {
                (rows.len()) " of " (scene.candidates) " workloads. " code { "rehearse explain" } " tells of any other."
            }
        }
    } }
}

fn row(story: &Story, findings: &[Mention<'_>], preexisting: &[Mention<'_>], open: bool) -> Markup {
    let is_about = |it: &&Mention<'_>| matches!(it.subject, Subject::Workload(_, name) if *name == story.workload);
    let untold = story.fates.iter().map(|(pods, _)| pods).sum::<usize>() - story.pods.len();
    html! { tr { td { details id=(workload_anchor(story.id)) open[open] {
        summary {
            (name(&story.workload.to_string())) " "
            small { (story.fates.iter().map(|(pods, fate)| format!("{pods} {fate}")).join(", ")) }
        }
        @for finding in findings.iter().filter(is_about) {
            p { (Grade::from(finding.severity)) " " (prose(finding.message)) (chance(finding)) }
        }
        @for finding in preexisting.iter().filter(is_about) {
            p { small.tag { "already so" } " " (prose(finding.message)) }
        }
        @for (index, pod) in story.pods.iter().enumerate() { (story::of(pod, index == 0)) }
        @if untold > 0 {
            p.faint { "And " (count(untold, "more pod")) ", which " code { "rehearse explain" } " tells of." }
        }
    } } } }
}
