//! From what the user says about losses to the losses that a study tries.

use super::{Lose, Losses, Manner, members};
use crate::analysis::Pools;
use crate::model::Name;

const SAMPLES: usize = 100;

/// The user's choices of what a study loses, before defaults are filled in.
#[derive(Clone, Copy)]
pub(crate) struct LossChoices {
    pub lose: Lose,
    /// The nodes are drained, where they would otherwise fail.
    pub by_drain: bool,
    /// How they fail, if the user said when they are deleted.
    pub failure: Option<Manner>,
    pub among: Option<Name>,
    pub samples: Option<usize>,
}

impl LossChoices {
    /// Refuses a choice that would have no effect, and a pool that the cluster lacks.
    pub fn losses(self, pools: &Pools) -> Result<Losses, String> {
        let Self { lose, by_drain, failure, among, samples } = self;
        let manner = match (by_drain, failure) {
            (true, Some(_)) => return Err("--delete-after is for --by failure; a drained node stays".to_owned()),
            (true, None) => Manner::Drain,
            (false, given) => given.unwrap_or(Manner::EitherFailure),
        };
        if samples.is_some() && !matches!(lose, Lose::AnyNodes(_)) {
            return Err(format!("--samples is for --lose any-K; {lose} tries every case"));
        }
        among.map(|pool| members(pools, pool)).transpose()?;
        Ok(Losses { lose, manner, among, samples: samples.unwrap_or(SAMPLES) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_failures_are_tried_by_default_and_a_choice_with_no_effect_is_refused() {
        let plain = LossChoices { lose: Lose::EachNode, by_drain: false, failure: None, among: None, samples: None };
        let manner = |choices: LossChoices| choices.losses(&Pools::default()).map(|losses| losses.manner);
        let kept = Manner::Failure { deleted_after: None };
        assert_eq!(manner(plain), Ok(Manner::EitherFailure));
        assert_eq!(manner(LossChoices { failure: Some(kept), ..plain }), Ok(kept));
        assert_eq!(manner(LossChoices { by_drain: true, ..plain }), Ok(Manner::Drain));
        for (choices, flag) in [
            (LossChoices { by_drain: true, failure: Some(kept), ..plain }, "--delete-after"),
            (LossChoices { samples: Some(3), ..plain }, "--samples"),
            (LossChoices { among: Some("gpu".into()), ..plain }, "unknown pool"),
        ] {
            assert!(manner(choices).unwrap_err().starts_with(flag), "{flag}");
        }
    }
}
