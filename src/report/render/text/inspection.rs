//! An inspection for a terminal.

use itertools::Itertools;

use super::page::{Cell, Ink, Page, plain};
use crate::model::{Millis, Name, Version, format_quantity, keys};
use crate::report::TextStyle;
use crate::report::json::inspection::{Inspection, NodeRow, PodRow, PoolRow};
use crate::util::text::{at_most, count, few};

const LABEL_WIDTH: usize = 11;

impl Inspection {
    pub(in crate::report) fn to_text(&self, style: TextStyle) -> String {
        let mut page = Page::new(style);
        self.reading(&mut page);
        self.skipped(&mut page);
        self.lacks(&mut page);
        self.pool_table(&mut page);
        self.nodes.iter().for_each(|row| node(&mut page, row));
        if self.nodes.is_empty() {
            page.end_line();
            page.paragraph(0, Ink::Faint, "For a node's pods, add --node NAME, --pool NAME or -l SELECTOR.");
        }
        page.finish()
    }

    fn reading(&self, page: &mut Page) {
        let files = match &self.files_read[..] {
            [] => "the scenario".to_owned(),
            [file] => file.clone(),
            files => count(files.len(), "file"),
        };
        let totals = format!("{} and {} from {files}", count(self.input.nodes, "node"), count(self.input.pods, "pod"));
        let others = self.objects.iter().filter(|(kind, _)| !["Node", "Pod"].contains(kind));
        labelled(page, 0, "Read", &[totals, others.map(|(kind, number)| format!("{number} {kind}")).join(", ")]);
        let version = self.version.clone().unwrap_or_else(|| format!("not stated; taken as {}", Version::DEFAULT));
        labelled(page, 0, "Version", &[version]);
        let taken = self.taken_at.as_ref().zip(self.age_seconds).map(|(at, age)| format!("{at}, {}", ago(age)));
        labelled(page, 0, "Taken", taken.as_slice());
        labelled(page, 0, "Pending", &[few(&self.pending)]);
    }

    fn skipped(&self, page: &mut Page) {
        let kinds = self.unknown_kinds.iter().map(|(kind, number)| format!("{number} {kind}"));
        let skipped = [
            (self.files_passed_over.len(), "file", format!(" with no objects: {}", few(&self.files_passed_over))),
            (self.duplicates, "duplicate", String::new()),
            (self.unknown_kinds.values().sum(), "object", format!(" of other kinds: {}", at_most(6, kinds))),
            (
                self.unknown_fields.values().sum(),
                "unknown field",
                format!(": {}", at_most(6, self.unknown_fields.keys())),
            ),
            (self.other_documents, "document", " of no kind".to_owned()),
        ];
        let lines = skipped.into_iter().filter(|(number, ..)| *number > 0);
        labelled(page, 0, "Skipped", &lines.map(|(number, noun, rest)| count(number, noun) + &rest).collect_vec());
    }

    fn lacks(&self, page: &mut Page) {
        labelled(page, 0, "Partial", &self.gaps);
        if let Some(command) = &self.fill_with {
            let advice = "If the cluster has any of these, add this command's output with -f:".to_owned();
            labelled(page, 0, "Missing", &[self.missing.join(", "), advice]);
            // On one line, so that it can be pasted.
            page.hanging(&[plain(format!("{:LABEL_WIDTH$}{command}", ""))], (Ink::Plain, ""));
        }
    }

    fn pool_table(&self, page: &mut Page) {
        if self.pools.is_empty() {
            return;
        }
        let by = self.pool_label.as_ref().map_or("(none found; try --pool-label)".to_owned(), |it| format!("by {it}"));
        page.heading(Ink::Bold, "Pools", &format!("{by}, with what is free of what is allocatable"));
        let header = ["POOL", "ZONE", "NODES", "CPU", "MEMORY", "PODS", "TAINTS"].map(|it| (Ink::Faint, it.to_owned()));
        let rows = [header.to_vec()].into_iter().chain(self.pools.iter().flat_map(pool));
        page.table(2, "lllllll", &rows.collect_vec());
    }
}

/// Devices go under the CPU, and each taint has a line of its own.
fn pool(row: &PoolRow) -> Vec<Vec<Cell>> {
    let room = |name: Name| {
        let held = row.resources.get(&name).copied().unwrap_or_default();
        format!("{} of {}", rounded(name, held.free), rounded(name, held.allocatable))
    };
    let named = |name: Option<Name>| vec![name.map_or("-".to_owned(), |name| name.to_string())];
    let unwell = [(row.not_ready, "NotReady"), (row.cordoned, "cordoned")].into_iter().filter(|(nodes, _)| *nodes > 0);
    let devices = row.resources.keys().filter(|name| name.contains('/')).map(|name| format!("{} {name}", room(*name)));
    let taint = |(taint, nodes): (&String, &usize)| match *nodes == row.nodes {
        true => taint.clone(),
        false => format!("{taint} (on {nodes})"),
    };
    let columns = [
        named(row.pool),
        named(row.zone),
        [row.nodes.to_string()].into_iter().chain(unwell.map(|(nodes, state)| format!("{nodes} {state}"))).collect(),
        [room(*keys::CPU)].into_iter().chain(devices).collect(),
        vec![room(*keys::MEMORY)],
        vec![room("pods".into())],
        row.taints.iter().map(taint).collect(),
    ];
    let line = |index| columns.iter().map(|column| plain(column.get(index).map_or("", String::as_str))).collect();
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// Down to a tenth, so that no headroom is overstated.
fn rounded(resource: Name, amount: i64) -> String {
    let tenths = |unit: f64| (amount as f64 * 10.0 / unit).floor() / 10.0;
    match resource.as_str() {
        "cpu" => tenths(1000.0).to_string(),
        "memory" => format!("{}Gi", tenths(f64::from(1 << 30))),
        _ => amount.to_string(),
    }
}

fn node(page: &mut Page, row: &NodeRow) {
    let facts = [
        row.pool.map(|pool| format!("pool {pool}")),
        row.zone.map(|zone| format!("zone {zone}")),
        Some(if row.ready { "Ready" } else { "NotReady" }.to_owned()),
        row.cordoned.then(|| "cordoned".to_owned()),
        Some(count(row.pods.len(), "pod")),
    ];
    page.heading(Ink::Bold, &format!("Node {}:", row.name), &facts.iter().flatten().join(", "));
    labelled(page, 2, "taints", &row.taints);
    row.pods.iter().for_each(|row| pod(page, row));
}

fn pod(page: &mut Page, row: &PodRow) {
    let mut requests = row.requests.iter().map(|(name, amount)| format!("{name} {}", format_quantity(*name, *amount)));
    page.paragraph(2, Ink::Plain, &format!("{} ({})", row.pod, row.state));
    labelled(page, 4, "owner", &[row.owner.clone().unwrap_or_else(|| "none".to_owned())]);
    labelled(page, 4, "requests", &[requests.join(", ")]);
    labelled(page, 4, "tolerates", &row.tolerations);
    labelled(page, 4, "placement", &row.affinity);
    labelled(page, 4, "volumes", &row.volumes);
    labelled(page, 4, "PDB", &row.budgets);
}

/// The label stands beside the first line. With no lines there is nothing.
fn labelled(page: &mut Page, indent: usize, label: &str, lines: &[String]) {
    for (index, line) in lines.iter().filter(|line| !line.is_empty()).enumerate() {
        let lead = format!("{:indent$}{:LABEL_WIDTH$}", "", if index == 0 { label } else { "" });
        page.hanging(&[(if indent == 0 { Ink::Bold } else { Ink::Faint }, lead)], (Ink::Plain, line));
    }
}

fn ago(seconds: i64) -> String {
    const DAY: i64 = 24 * 3600;
    match seconds {
        ..0 => "which is ahead of this machine's clock".to_owned(),
        _ if seconds < 2 * DAY => format!("{} ago", Millis::seconds(seconds)),
        _ => format!("{} days ago", seconds / DAY),
    }
}
