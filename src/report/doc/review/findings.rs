//! A review's findings: a line for each code at the top, and a few examples of each further down.

use itertools::Itertools;

use super::Builder;
use crate::report::doc::findings::{by_code, by_message, group};
use crate::report::doc::model::{
    Block, Cell, Column, ColumnKind, Fact, Grade, Labels, Link, Medium, Mention, Place, Reason, Section, Span, Style,
    Table,
};
use crate::util::Ordered;
use crate::util::text::at_most;

const MESSAGES_SHOWN: usize = 3;
/// A comment folds the findings away, so it has room for more.
const MESSAGES_IN_A_COMMENT: usize = 5;
const PREEXISTING_SHOWN: usize = 6;
/// How many rows of one code follow each other in a table of findings.
const ROWS_A_TURN: usize = 20;

impl<'a> Builder<'a> {
    pub(super) fn reasons(&self) -> Option<Section<'a>> {
        let all = self.report.run.runs;
        let groups = self.report.findings.chunk_by(|a, b| (a.severity, a.code) == (b.severity, b.code));
        let reasons = groups.filter_map(|rows| {
            let first = rows.first()?;
            let most = rows.iter().map(|row| row.extra.runs).max()?;
            let subjects = rows.iter().map(|row| &row.subject).collect();
            Some(Reason {
                severity: first.severity,
                code: first.code,
                subjects,
                runs: (most < all).then_some((most, all)),
            })
        });
        let block = Block::Reasons { reasons: reasons.collect(), preexisting: self.preexisting.len() };
        (self.medium.is_page() || !self.findings.is_empty())
            .then(|| Section::new("", "").at(Place::Summary).with(block))
    }

    fn in_full(&self, findings: &[Mention<'a>]) -> Block<'a> {
        let most = if self.medium == Medium::Comment { MESSAGES_IN_A_COMMENT } else { MESSAGES_SHOWN };
        let codes = by_code(findings);
        let groups = codes.iter().map(|(first, all)| {
            group(first, &by_message(all, all.len() <= self.medium.limit(most)), most, self.medium)
        });
        let needs_index = self.medium.is_page() && codes.iter().any(|(_, all)| all.len() > most);
        Block::Findings { groups: groups.collect(), index: needs_index.then(|| table(findings)) }
    }

    pub(super) fn details(&self) -> Option<Section<'a>> {
        self.findings.first()?;
        let section =
            Section::new("findings", if self.medium.is_page() { "Findings" } else { "Causes and next steps" })
                .hint("What the change itself causes, the gravest first. A name links to its chain of causes.")
                .at(Place::Folded(self.findings.len()));
        Some(section.with(self.in_full(&self.findings)))
    }

    /// These must not look like the change's own findings, so only a comment, which folds them away, has them in full.
    pub(super) fn already_wrong(&self) -> Option<Section<'a>> {
        self.preexisting.first()?;
        let section = Section::new("preexisting", "Already wrong")
            .aside("with no change at all; not part of the verdict")
            .hint("What would be wrong with no change at all. It is not part of the verdict.")
            .at(Place::Folded(self.preexisting.len()));
        Some(match self.medium {
            Medium::Page => section.table(table(&self.preexisting)),
            Medium::Comment => Section { title: Span::strong("Already wrong, and not part of the verdict"), ..section }
                .with(self.in_full(&self.preexisting)),
            Medium::Terminal { .. } | Medium::TestReport => self.a_line_each(section),
        })
    }

    fn a_line_each(&self, section: Section<'a>) -> Section<'a> {
        let codes = by_code(&self.preexisting);
        let groups = codes.iter().flat_map(|(_, all)| by_message(all, self.medium.shows_all())).collect_vec();
        let (shown, rest) = self.medium.split(&groups, PREEXISTING_SHOWN);
        let facts = shown.iter().filter_map(|alike| {
            let subjects = at_most(self.medium.limit(3), alike.iter().map(|finding| finding.subject));
            let text = format!("{subjects}. {}", Mention::example(alike));
            Some(Fact::new(Span::graded(Grade::Note, alike.first()?.code), text))
        });
        section.facts(Labels::Fitted, facts.collect()).more(rest.iter().map(Vec::len).sum(), "")
    }

    pub(super) fn accepted_table(&self) -> Option<Section<'a>> {
        self.report.accepted.first()?;
        let mut columns = Vec::from(["would be", "about", "what happens", "accepted by"].map(Column::text));
        columns.push(Column::new(ColumnKind::Word, "review by"));
        let table = Table::new(columns, self.report.accepted.iter().collect(), |row| {
            vec![
                Span::severity(row.severity).into(),
                Span::name(&row.subject).linked(Link::to(&row.subject)).into(),
                vec![Span::new(Style::Code, row.code), Span::plain(format!(" {}", row.message))].into(),
                vec![Span::strong(&row.extra.owner), Span::plain(format!(": {}", row.extra.purpose))].into(),
                Cell::plain(&row.extra.review_by),
            ]
        });
        let hint = "The change causes these too. An exception keeps each out of the verdict.";
        Some(Section::new("accepted", "Accepted").hint(hint).table(table))
    }
}

/// A row for each finding. Codes take turns, so that a table that loses its tail still has some of each.
fn table<'a>(findings: &[Mention<'a>]) -> Table<'a> {
    let turns = by_code(findings).into_iter().flat_map(|(_, all)| all.iter().enumerate());
    let findings = turns.ordered_by_key(|(turn, _)| turn / ROWS_A_TURN).map(|(_, finding)| finding.clone());
    let columns = vec![
        Column::text("severity"),
        Column::new(ColumnKind::Word, "code"),
        Column::new(ColumnKind::Subject, "about"),
        Column::text("what happens"),
    ];
    Table::new(columns, findings.collect(), |finding| {
        let mut about = vec![Span::name(finding.subject).linked(Link::to(finding.subject))];
        about.extend(finding.chance.iter().map(|chance| Span::faint(format!(" ({chance})"))));
        let code = Span::new(Style::Code, finding.code);
        vec![Span::severity(finding.severity).into(), code.into(), about.into(), Cell::plain(finding.message)]
    })
}
