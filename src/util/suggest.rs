//! What a mistyped word was meant to be.

/// Two names are alike above this [`likeness`].
pub(crate) const ALIKE: f64 = 0.8;

/// How many letters must be added, dropped, changed or swapped to make one word of the other, in any case.
pub(crate) fn slips(one: &str, other: &str) -> usize {
    strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase())
}

/// The keyword that is the fewest slips from `given`, and no more than `most`. A tie goes to the first in the alphabet.
pub(crate) fn suggest<'a>(given: &str, keywords: impl IntoIterator<Item = &'a str>, most: usize) -> Option<&'a str> {
    let (fewest, nearest) = keywords.into_iter().map(|keyword| (slips(given, keyword), keyword)).min()?;
    (fewest <= most).then_some(nearest)
}

/// From 0 to 1. It suits the names of objects, which are more often cut short than mistyped.
pub(crate) fn likeness(one: &str, other: &str) -> f64 {
    strsim::jaro_winkler(one, other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_keyword_is_suggested_only_if_it_is_near_enough() {
        let verbs = ["drain", "taint", "train"];
        assert_eq!(suggest("DRIAN", verbs, 1), Some("drain"));
        assert_eq!(suggest("brain", verbs, 1), Some("drain"));
        assert_eq!(suggest("tnt", verbs, 1), None);
        assert_eq!(suggest("tnt", verbs, 2), Some("taint"));
    }

    #[test]
    fn a_name_that_is_cut_short_is_alike() {
        assert!(likeness("checkout", "checkout-api") > ALIKE);
        assert!(likeness("checkout", "payments") < ALIKE);
    }
}
