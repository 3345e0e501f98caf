//! Replacements and scale-ups in sentences, for every format that people read.

use itertools::Itertools;

use super::ReplacementRow;
use crate::report::doc::prose::{Digest, span};
use crate::report::json::Report;
use crate::util::grouped;
use crate::util::text::{at_most, count, few};

impl Report {
    /// One for each replacement, and one for the autoscaler if it added a node.
    pub fn pool_digests(&self) -> Vec<Digest> {
        self.replacements.iter().map(|row| row.digest(self.run.cut_short)).chain(self.autoscaler_digest()).collect()
    }

    fn autoscaler_digest(&self) -> Option<Digest> {
        let by_place = grouped(self.scale_ups.iter().map(|row| ((&row.pool, &row.zone), row)));
        let places = by_place.iter().map(|((pool, zone), rows)| {
            format!("{} to {pool}{}", rows.len(), zone.as_ref().map(|zone| format!(" in {zone}")).unwrap_or_default())
        });
        let first = span(self.scale_ups.first()?.requested_at);
        let unready = if self.run.cut_short { "not Ready when the run stops" } else { "lost with its zone" };
        let last = self.scale_ups.last()?.ready_at.map_or(unready.to_owned(), |at| format!("Ready at {}", span(at)));
        let mut lines =
            vec![("adds", format!("{}. The first is asked for at {first}; the last is {last}.", at_most(6, places)))];
        let longest = self.node_waits.iter().map(|row| span(row.seconds)).max();
        let waiters = count(self.node_waits.len(), "pod");
        lines.extend(longest.map(|longest| ("waited", format!("{waiters}, for up to {longest}."))));
        let pending = self.pending.len();
        lines.extend(
            (pending > 0 && !self.run.cut_short).then(|| ("for good", format!("{} Pending.", count(pending, "pod")))),
        );
        Some(Digest { title: format!("The autoscaler adds {}", count(self.scale_ups.len(), "node")), lines })
    }
}

impl ReplacementRow {
    fn digest(&self, cut_short: bool) -> Digest {
        let mut lines = Vec::new();
        if cut_short && self.seconds.is_none() && self.stuck_on.is_empty() {
            lines.push(("duration", "It is still under way when --until stops the run.".to_owned()));
        } else {
            lines.push(("duration", self.duration()));
            lines.extend(self.against_window().map(|text| ("window", text)));
        }
        let stuck = self.turns.iter().enumerate().filter(|(_, turn)| turn.stuck);
        let stuck =
            stuck.map(|(index, turn)| format!("{} (turn {}, from {})", turn.node, index + 1, span(turn.started_at)));
        let repeats = self.moved_repeatedly.iter().map(|row| {
            let name = row.workload.split_once('/').map_or(row.workload.as_str(), |(_, name)| name);
            format!("{name} ({}, up to {} times)", count(row.pods, "pod"), row.most_moves)
        });
        let lists = [
            ("sticks on", few(stuck)),
            ("forced out", at_most(4, &self.forced_out)),
            ("moved again", at_most(4, repeats)),
            ("lost", at_most(6, self.lost.iter().filter_map(|row| row.taint.as_ref().or(row.label.as_ref())))),
        ];
        lines.extend(lists.into_iter().filter(|(_, list)| !list.is_empty()));
        let Self { pool, like, line, replaced, .. } = self;
        let title = format!("Pool {pool} like {like} (line {line}): {replaced} of {} done", count(self.nodes, "node"));
        Digest { title, lines }
    }

    pub fn duration(&self) -> String {
        let (seconds, unfinished) = (&self.spread.seconds, self.spread.unfinished);
        let runs = seconds.len() + unfinished;
        let ends = [seconds.first(), seconds.get(seconds.len() / 2), seconds.last()];
        let range = match ends.into_iter().flatten().map(|it| span(*it).to_string()).collect_tuple() {
            None if runs == 1 => return "It does not finish.".to_owned(),
            None => return format!("It finishes in none of {runs} runs."),
            Some((only, _, _)) if runs == 1 => return format!("{only} in one run. --runs 20 tries other node orders."),
            Some((least, _, most)) if least == most => least,
            Some((least, median, most)) => format!("{least} to {most}, median {median},"),
        };
        match unfinished {
            0 => format!("{range} over {runs} runs."),
            _ => format!("{range} in the {} of {runs} runs that finish.", seconds.len()),
        }
    }

    fn against_window(&self) -> Option<String> {
        let (window, spread) = (span(self.window_seconds?), &self.spread);
        let (missed, runs) = (spread.over_window + spread.unfinished, spread.seconds.len() + spread.unfinished);
        Some(match spread.seconds.last() {
            Some(longest) if missed == 0 => {
                format!("{window}, met with at least {} to spare.", window - span(*longest))
            }
            _ => format!("{window}, missed in {missed} of {}.", count(runs, "run")),
        })
    }
}
