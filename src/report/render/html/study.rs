//! The page of a study.

use itertools::Itertools;
use maud::{Markup, html};

use super::Column::{Number, Text};
use super::{Grade, Page, Section, banner, chart, name, prose, table};
use crate::report::json::study::{Block, Study, Table};

pub(crate) fn page(study: &impl Study, about: Vec<String>) -> Page {
    let outline = study.outline();
    let plot = Section::new("plot", outline.plot, "", chart(&study.plot(), &outline.answer));
    let parts = outline.parts.iter().filter(|part| !matches!(part.blocks.first(), Some(Block::Sketch(_))));
    let parts =
        parts.map(|it| Section::new(it.id, it.title, &it.hint, html! { @for each in &it.blocks { (block(each)) } }));
    let assumed = table(&[Text("Topic"), Text("Assumption")], outline.assumptions, |row| {
        html! { tr { td { (row.topic) } td { (prose(&row.message)) } } }
    });
    Page {
        title: outline.title.to_owned(),
        about,
        lead: match outline.verdict {
            Some(verdict) => banner(verdict, &outline.answer, &outline.circumstances),
            None => {
                html! { div.banner.note { div { p.headline { (outline.answer) } p { (prose(&outline.circumstances)) } } } }
            }
        },
        sections: [plot].into_iter().chain(parts).chain([Section::new("assumed", "Assumed", "", assumed)]).collect(),
    }
}

fn block(block: &Block<'_>) -> Markup {
    match block {
        Block::Prose(text) => html! { p { (prose(text)) } },
        Block::Table(it) | Block::Sketch(it) => rows(it),
        Block::Findings([]) => html! {},
        Block::Findings(findings) => table(&[Text("Severity"), Text("About"), Text("What happens")], findings, |row| {
            html! { tr { td { (Grade::from(row.severity)) } td { (name(&row.subject)) } td { (prose(&row.message)) } } }
        }),
        Block::Runbook(text) => html! { pre { (text) } },
    }
}

fn rows(it: &Table) -> Markup {
    let columns = it.columns.iter().map(|(side, title)| if *side == 'r' { Number(title) } else { Text(title) });
    table(&columns.collect_vec(), &it.rows, |row| {
        html! { tr {
            @for (entry, (side, _)) in row.iter().zip(&it.columns) {
                td.n[*side == 'r'] {
                    @match entry.verdict {
                        Some(verdict) => span class={ "badge " (Grade::from(verdict).word()) } { (entry.text) },
                        None => (prose(&entry.text)),
                    }
                }
            }
        } }
    })
}
