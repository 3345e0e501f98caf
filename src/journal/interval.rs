//! Stretches of time in which something holds.

use crate::model::{EntryId, Millis};
use crate::util::Order;

/// A stretch of a run in which something holds, such as an outage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub from: Millis,
    /// `None` if it outlasts the run.
    pub to: Option<Millis>,
    /// The entry that began it. `None` if it held from the start.
    pub entry: Option<EntryId>,
}

impl Interval {
    /// One that outlasts the run counts until the run's end.
    pub fn length(&self, run_ended: Millis) -> Millis {
        self.to.unwrap_or(run_ended.max(self.from)) - self.from
    }

    pub fn total(intervals: &[Self], run_ended: Millis) -> Millis {
        intervals.iter().fold(Millis::ZERO, |sum, interval| sum + interval.length(run_ended))
    }

    /// The intervals in which a state holds. `states` are in order of time, and only the last of each instant counts.
    pub fn holding(states: &mut dyn Iterator<Item = (Millis, bool, Option<EntryId>)>) -> Vec<Self> {
        let mut intervals = Vec::<Self>::new();
        for (at, holds, entry) in states {
            match intervals.last_mut() {
                Some(last) if last.to.is_none() && !holds && last.from == at => drop(intervals.pop()),
                Some(last) if last.to.is_none() => last.to = (!holds).then_some(at),
                Some(last) if holds && last.to == Some(at) => last.to = None,
                _ => intervals.extend(holds.then_some(Self { from: at, to: None, entry })),
            }
        }
        intervals
    }

    /// The same time in order, with intervals that touch or overlap made one.
    pub fn merged(mut intervals: Vec<Self>) -> Vec<Self> {
        intervals.order_by_key(|interval| interval.from);
        intervals.dedup_by(|later, earlier| {
            let touches = earlier.to.is_none_or(|to| to >= later.from);
            if touches {
                earlier.to = earlier.to.zip(later.to).map(|(one, other)| one.max(other));
            }
            touches
        });
        intervals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(from: i64, to: Option<i64>) -> Interval {
        Interval { from: Millis(from), to: to.map(Millis), entry: None }
    }

    #[test]
    fn a_change_that_is_undone_in_the_same_instant_neither_makes_nor_breaks_an_interval() {
        let states = [(1, true), (1, false), (2, true), (3, false), (3, true), (4, true), (5, false), (6, true)];
        let found = Interval::holding(&mut states.into_iter().map(|(at, holds)| (Millis(at), holds, None)));
        assert_eq!(found, [span(2, Some(5)), span(6, None)]);
    }

    #[test]
    fn time_that_intervals_share_counts_once() {
        let all = vec![span(8, None), span(0, Some(4)), span(1, Some(2)), span(4, Some(5)), span(9, Some(10))];
        let all = Interval::merged(all);
        assert_eq!(all, [span(0, Some(5)), span(8, None)]);
        assert_eq!(Interval::total(&all, Millis(20)), Millis(17));
    }
}
