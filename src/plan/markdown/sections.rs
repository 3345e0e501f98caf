//! Chooses the part of a page to rehearse, and tells several procedures from one that has several steps.

use std::ops::Range;

use itertools::Itertools;

use super::command::Action;
use super::dialects::Tab;
use super::outline::Heading;
use super::prose;
use crate::journal::Passed;
use crate::plan::error::Fault;
use crate::plan::format::pattern;
use crate::plan::quoted;

const MOST_LISTED: usize = 24;

pattern!(NUMBERED = r"(?i)^[^a-z0-9]*(?:(?:step|phase|stage|part)\b|\d+[a-z]?\b)");
pattern!(
    IN_SEQUENCE =
        r"(?i)\b(?:before|after\w*|prepar\w+|pre-?\w+|post\b|clean\w*|verif\w+|restore|finish\w*|final\w*|back|resume",
    r"|re-?enable|then|next|terminate|delete|remove|uncordon\w*)"
);
pattern!(
    ALTERNATIVE = r"(?i)^[^a-z]*(?:if|when|or|in case)\b|\b(?:(?:option|method|scenario|case|variant|approach|example)s?\b|alternativ|emergency|unplanned)"
);
pattern!(
    FOR_FAILURE = r"(?i)\b(?:roll ?back|rolling back|back-?out|revert\w*|undo\w*|abort\w*|troubleshoot\w*|(?:common|known) (?:issues|problems|errors))\b",
    r"|^[^a-z]*(?:if|when|in case)\b.*\b(?:fail\w*|hangs?|stuck|blocked|wrong|times out)\b"
);
pattern!(
    BACKGROUND = r"(?i)\b(?:best practices?|tips|faq|references?|see also|takeaways?|further reading|glossary|table of contents)\b"
);

/// The lines that are to be rehearsed.
#[derive(Debug)]
pub(super) struct Choice {
    kept: Vec<Range<usize>>,
    /// Parts of those that are not, each with the reason.
    dropped: Vec<(Range<usize>, Passed)>,
}

impl Choice {
    pub fn first_line(&self) -> usize {
        self.kept.first().map_or(1, |lines| lines.start.max(1))
    }

    /// Why a line is left out, if it is.
    pub fn leaves_out(&self, line: usize) -> Option<Passed> {
        if !self.kept.iter().any(|lines| lines.contains(&line)) {
            return Some(Passed::OtherSection);
        }
        self.dropped.iter().find(|(lines, _)| lines.contains(&line)).map(|(_, why)| *why)
    }
}

/// A page's structure, and the commands in it that change the cluster.
pub(super) struct Sections<'a> {
    pub headings: &'a [Heading],
    pub tabs: &'a [Tab],
    /// Each with its line.
    pub changes: Vec<(usize, &'a str)>,
}

/// A title as it is compared: its letters and digits in lower case, with single blanks.
fn plain(title: &str) -> String {
    title.to_lowercase().split(|each: char| !each.is_alphanumeric()).filter(|word| !word.is_empty()).join(" ")
}

/// Whether a line stands under a heading that gives advice, and no steps.
pub(super) fn is_background(headings: &[Heading], line: usize) -> bool {
    let own = headings[..headings.partition_point(|heading| heading.lines.start <= line)].last();
    own.is_some_and(|heading| BACKGROUND.is_match(&heading.title))
}

impl Sections<'_> {
    /// `wanted` are the titles of headings and of tabs.
    pub fn choose(&self, wanted: &[String]) -> Result<Choice, Fault> {
        let is_tab = |title: &&String| self.tabs.iter().any(|tab| plain(&tab.title) == plain(title));
        let (tabs, titles): (Vec<_>, Vec<_>) = wanted.iter().partition(is_tab);
        let kept: Vec<_> = titles.iter().map(|title| self.find(title).map(|it| it.lines.clone())).try_collect()?;
        let mut choice = Choice { kept: kept.clone(), dropped: Vec::new() };
        if kept.is_empty() {
            choice.kept.push(0..usize::MAX);
        }
        for lines in &kept {
            let inner = self.headings.iter().filter(|it| lines.contains(&it.lines.start) && !kept.contains(&it.lines));
            for heading in inner.filter(|heading| FOR_FAILURE.is_match(&heading.title)) {
                let earlier = self.changes_in(&(lines.start..heading.lines.start));
                // A numbered step that turns to another node undoes nothing, whatever its title.
                let is_step = NUMBERED.is_match(&heading.title)
                    && prose::names(&self.changes_in(&heading.lines)).iter().any(|name| !earlier.contains(name));
                if !earlier.is_empty() && !is_step {
                    choice.dropped.push((heading.lines.clone(), Passed::ForFailure));
                }
            }
        }
        self.choose_tabs(&tabs, &mut choice)?;
        for lines in &choice.kept {
            let changes =
                self.changes.iter().filter(|(line, _)| lines.contains(line) && choice.leaves_out(*line).is_none());
            let changes = changes.copied().collect_vec();
            if let Some(line) = self.second_procedure(&changes, &kept) {
                let subject = if kept.is_empty() { "this page" } else { "that section" };
                let listed =
                    self.listed(&|heading| lines.contains(&heading.lines.start) && self.has_change(&heading.lines));
                let message = format!("{subject} holds several procedures; choose one, or its steps, with:{listed}");
                return Err(Fault { line, message });
            }
        }
        Ok(choice)
    }

    fn changes_in(&self, lines: &Range<usize>) -> String {
        self.changes.iter().filter(|(line, _)| lines.contains(line)).map(|(_, text)| text).join("\n")
    }

    fn has_change(&self, lines: &Range<usize>) -> bool {
        let first = self.changes.partition_point(|(line, _)| *line < lines.start);
        self.changes.get(first).is_some_and(|(line, _)| lines.contains(line))
    }

    /// By its whole title, or else by a part of it. `Parent > Title` tells apart two that have the same.
    fn find(&self, wanted: &str) -> Result<&Heading, Fault> {
        let (parent, title) = wanted.rsplit_once(" > ").map_or((None, wanted), |(parent, title)| (Some(parent), title));
        let within = parent.map(|parent| self.find(parent)).transpose()?.map_or(0..usize::MAX, |it| it.lines.clone());
        let title = plain(title);
        let candidates = || self.headings.iter().filter(|heading| within.contains(&heading.lines.start));
        let mut found = candidates().filter(|heading| plain(&heading.title) == title).collect_vec();
        if found.is_empty() && !title.is_empty() {
            found = candidates().filter(|heading| plain(&heading.title).contains(&title)).collect();
            if found.iter().any(|heading| self.has_change(&heading.lines)) {
                found.retain(|heading| self.has_change(&heading.lines));
            }
        }
        let message = match found[..] {
            [heading] => return Ok(heading),
            // A page's title is often that of its main section too.
            [outer, inner] if outer.lines.contains(&inner.lines.start) && outer.title == inner.title => {
                return Ok(inner);
            }
            [] if self.headings.is_empty() => format!("the page has no heading `{wanted}`, nor any other"),
            [] => {
                let has_changes = !self.changes.is_empty();
                let listed = self.listed(&|heading| !has_changes || self.has_change(&heading.lines));
                format!("the page has no heading `{wanted}`; choose with:{listed}")
            }
            _ => {
                let listed = self.listed(&|heading| found.iter().any(|it| it.lines == heading.lines));
                format!("several headings match `{wanted}`; choose with:{listed}")
            }
        };
        Err(Fault { line: found.first().map_or(1, |heading| heading.lines.start), message })
    }

    /// The flags that choose these headings.
    fn listed(&self, is_listed: &dyn Fn(&Heading) -> bool) -> String {
        let flag = |heading: &Heading| {
            let is_shared = self.headings.iter().filter(|other| other.title == heading.title).count() > 1;
            let parent = self.around(heading.lines.start).filter(|it| it.lines != heading.lines).last();
            let title = match parent.filter(|_| is_shared) {
                Some(parent) => format!("{} > {}", parent.title, heading.title),
                None => heading.title.clone(),
            };
            format!("\n  --section {}  # line {}", quoted(title.trim()), heading.lines.start)
        };
        let mut headings = self.headings.iter().filter(|heading| is_listed(heading));
        let listed: String = headings.by_ref().take(MOST_LISTED).map(flag).collect();
        match headings.count() {
            0 => listed,
            more => format!("{listed}\n  and {more} more"),
        }
    }

    /// The sections that hold a line, the outermost first.
    fn around(&self, line: usize) -> impl Iterator<Item = &Heading> {
        self.headings.iter().filter(move |heading| heading.lines.contains(&line))
    }

    fn choose_tabs(&self, wanted: &[&String], choice: &mut Choice) -> Result<(), Fault> {
        let is_wanted = |tab: &Tab| wanted.iter().any(|title| plain(title) == plain(&tab.title));
        for set in self.tabs.iter().map(|tab| tab.set).unique() {
            let tabs = self.tabs.iter().filter(|tab| tab.set == set).collect_vec();
            let changing = tabs.iter().filter(|tab| self.has_change(&tab.lines)).collect_vec();
            if tabs.iter().any(|tab| is_wanted(tab)) {
                let others = tabs.iter().filter(|tab| !is_wanted(tab));
                choice.dropped.extend(others.map(|tab| (tab.lines.clone(), Passed::OtherSection)));
            } else if changing.len() > 1 && choice.leaves_out(set).is_none() {
                let listed = changing.iter().map(|tab| format!("\n  --section {}", quoted(&tab.title))).join("");
                let message = format!("these tabs are different ways to do one step; choose one with:{listed}");
                return Err(Fault { line: set, message });
            }
        }
        Ok(())
    }

    /// The line at which another procedure starts, if one does. In a section that the user has `chosen`, only
    /// headings that offer a choice count.
    fn second_procedure(&self, changes: &[(usize, &str)], chosen: &[Range<usize>]) -> Option<usize> {
        let (first, last) = (changes.first()?.0, changes.last()?.0);
        let own_heading = |line: usize| self.headings.partition_point(|heading| heading.lines.start <= line);
        let groups = changes.chunk_by(|one, other| own_heading(one.0) == own_heading(other.0)).collect_vec();
        let does = |group: &[(usize, &str)], actions: &[Action]| {
            group.iter().any(|(_, text)| actions.iter().any(|action| action.is_in(text)))
        };
        let starts = |group: &[(usize, &str)]| does(group, &[Action::Cordon]);
        let ends = |group: &[(usize, &str)]| does(group, &[Action::Uncordon, Action::Remove]);
        let (mut is_drained, mut has_ended) = (false, false);
        for (index, group) in groups.iter().enumerate().filter(|_| groups.len() > 1) {
            let line = group[0].0;
            // A heading that is above every change says nothing of how they belong together.
            let tells = |heading: &&Heading| {
                let is_above_all = heading.lines.contains(&first) && heading.lines.contains(&last);
                !is_above_all && !chosen.contains(&heading.lines)
            };
            let says =
                |pattern: &regex_lite::Regex| self.around(line).filter(tells).any(|it| pattern.is_match(&it.title));
            let is_apart = if !chosen.is_empty() {
                says(&ALTERNATIVE)
            } else if says(&ALTERNATIVE) || says(&FOR_FAILURE) {
                true
            } else if says(&NUMBERED) {
                false
            } else if starts(group) {
                is_drained || has_ended
            } else {
                let is_next_whole = groups.get(index + 1).is_some_and(|next| starts(next) && ends(next));
                let only_marks = group.iter().all(|(_, text)| text.contains(" label ") || text.contains(" annotate "));
                (has_ended || is_next_whole) && !only_marks && !says(&IN_SEQUENCE)
            };
            if is_apart {
                return Some(self.around(line).last().map_or(line, |heading| heading.lines.start));
            }
            is_drained |= does(group, &[Action::Drain]);
            has_ended |= ends(group);
        }
        None
    }
}
