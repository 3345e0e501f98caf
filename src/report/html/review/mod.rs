//! The change review: the page of `rehearse run`.

use maud::html;

use super::Column::{Number, Text};
use super::{Grade, Page, Section, banner, chart, labelled, name, prose, table};
use crate::report::{Report, plot};

pub(crate) fn page(report: &Report, about: Vec<String>) -> Page {
    let findings =
        table(&[Text("Severity"), Text("About"), Text("What happens"), Number("Runs")], &report.findings, |row| {
            html! { tr {
                td { (Grade::from(row.severity)) } td { (name(&row.subject)) }
                td { (prose(&row.message)) " " (prose(&row.next_step)) } td.n { (row.runs) }
            } }
        });
    let detail = format!("{} evicted, {} Pending.", report.evictions.len(), report.pending.len());
    let mut page = Page {
        title: "Change review".to_owned(),
        about,
        lead: banner(report.verdict, &format!("The change is {}.", report.verdict), &detail),
        sections: vec![Section::new("findings", "Findings", "", findings)],
    };
    let timeline = chart(&plot::timeline(report), "Ready pods, Pending pods and pool usage over time");
    page.insert_after("findings", Section::new("timeline", "Timeline", "", timeline));
    let assumed = labelled(report.assumptions.iter().map(|row| (row.topic.as_str(), row.message.as_str())));
    page.sections.push(Section::new("assumed", "Assumed", "", assumed));
    page
}
