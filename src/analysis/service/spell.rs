//! Stretches of time in which something holds.

use itertools::Itertools;

use crate::model::{EntryId, Millis};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spell {
    pub from: Millis,
    /// `None` if it outlasts the run.
    pub to: Option<Millis>,
    /// What began it. `None` if it held from the start.
    pub entry: Option<EntryId>,
}

/// `states` are in order of time, and only the last of each instant counts.
pub(super) fn spells(states: impl IntoIterator<Item = (Millis, bool, Option<EntryId>)>) -> Vec<Spell> {
    let mut spells = Vec::<Spell>::new();
    for (at, holds, entry) in states {
        match spells.last_mut() {
            Some(last) if last.to.is_none() && !holds && last.from == at => drop(spells.pop()),
            Some(last) if last.to.is_none() => last.to = (!holds).then_some(at),
            Some(last) if holds && last.to == Some(at) => last.to = None,
            _ => spells.extend(holds.then_some(Spell { from: at, to: None, entry })),
        }
    }
    spells
}

/// In order, with those that touch or overlap made one.
pub(crate) fn merged(spells: impl IntoIterator<Item = Spell>) -> Vec<Spell> {
    let joined = spells.into_iter().sorted_by_key(|spell| spell.from).coalesce(|earlier, later| match earlier.to {
        Some(to) if to < later.from => Err((earlier, later)),
        _ => Ok(Spell { to: earlier.to.zip(later.to).map(|(one, other)| one.max(other)), ..earlier }),
    });
    joined.collect()
}

/// One that outlasts the run counts until the run's end.
pub(crate) fn total(spells: &[Spell], ended: Millis) -> Millis {
    spells.iter().fold(Millis::ZERO, |sum, spell| sum + (spell.to.unwrap_or(ended.max(spell.from)) - spell.from))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(from: i64, to: Option<i64>) -> Spell {
        Spell { from: Millis(from), to: to.map(Millis), entry: None }
    }

    #[test]
    fn a_change_that_is_undone_in_the_same_instant_neither_makes_nor_breaks_a_spell() {
        let states = [(1, true), (1, false), (2, true), (3, false), (3, true), (4, true), (5, false), (6, true)];
        let found = spells(states.map(|(at, holds)| (Millis(at), holds, None)));
        assert_eq!(found, [spell(2, Some(5)), spell(6, None)]);
    }

    #[test]
    fn time_that_spells_share_counts_once() {
        let all = merged([spell(8, None), spell(0, Some(4)), spell(1, Some(2)), spell(4, Some(5)), spell(9, Some(10))]);
        assert_eq!(all, [spell(0, Some(5)), spell(8, None)]);
        assert_eq!(total(&all, Millis(20)), Millis(17));
    }
}
