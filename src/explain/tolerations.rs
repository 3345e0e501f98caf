//! Which toleration matches a taint, or which field of the nearest one misses.

use super::TaintMatch;
use crate::analysis::near_miss::NearMiss;
use crate::model::{Effect, Taint, Toleration};

pub(super) fn against(tolerations: &[Toleration], taint: &Taint) -> TaintMatch {
    let mut matching = tolerations.iter().filter(|toleration| toleration.tolerates(taint));
    let row = |toleration: Option<&Toleration>, missed, message| TaintMatch {
        taint: *taint,
        tolerated: toleration.is_some_and(|it| it.tolerates(taint)),
        toleration: toleration.copied(),
        toleration_seconds: toleration.filter(|it| it.tolerates(taint)).and_then(|it| it.seconds),
        missed,
        message,
        is_in_summary: false,
    };
    if let Some(first) = matching.next() {
        let later = matching.find(|later| taint.effect == Effect::NoExecute && later.seconds != first.seconds);
        let shadowed =
            later.map(|later| format!(" The first match counts, so `{later}` does not.")).unwrap_or_default();
        let limit = match first.seconds {
            _ if taint.effect != Effect::NoExecute => "",
            None => ", with no time limit",
            Some(..=0) => ", but allows no time",
            Some(_) => ", for that long only",
        };
        return row(Some(first), Vec::new(), format!("The toleration `{first}` matches{limit}.{shadowed}"));
    }
    let near = tolerations.iter().filter_map(|toleration| Some((toleration, NearMiss::of(toleration, taint)?)));
    match near.min_by_key(|(toleration, missed)| (missed.fields.len(), toleration.key != taint.key)) {
        Some((nearest, missed)) => {
            let fields = missed.fields.iter().map(|field| field.as_str()).collect();
            row(Some(nearest), fields, format!("The toleration `{nearest}` misses: {missed}."))
        }
        None => row(None, Vec::new(), format!("No toleration has the key {}.", taint.key)),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::model::{TolerationOperator, syntax};

    fn equal(text: &str) -> Toleration {
        let Taint { key, value, effect } = syntax::taint(text).unwrap();
        Toleration { key, operator: TolerationOperator::Equal, value, effect: Some(effect), seconds: None }
    }

    #[test]
    fn the_nearest_toleration_is_named_with_the_fields_that_miss() {
        let taint = syntax::taint("example.com/dedicated=gpu:NoExecute").unwrap();
        let cases: [(&[&str], Option<&[&str]>); 6] = [
            (&["example.com/dedicated=GPU:NoExecute"], Some(&["value"])),
            (&["example.com/dedicated=gpu:NoSchedule"], Some(&["effect"])),
            (&["example.com/dedicatde=gpu:NoExecute"], Some(&["key"])),
            (&["dedicated=gpu:NoExecute"], Some(&["key"])),
            (&["example.com/dedicated:NoSchedule", "example.com/dedicated:NoExecute"], Some(&["value"])),
            (&["spot=gpu:NoExecute"], None),
        ];
        for (texts, missed) in cases {
            let found = against(&texts.iter().map(|text| equal(text)).collect_vec(), &taint);
            assert!(!found.tolerated, "{texts:?}");
            assert_eq!(found.toleration.map(|_| found.missed).as_deref(), missed, "{texts:?}");
        }
    }

    #[test]
    fn the_first_match_sets_the_time_and_a_longer_one_behind_it_is_named() {
        let timed = |seconds| Toleration { seconds: Some(seconds), ..equal("a=b:NoExecute") };
        let found = against(&[timed(30), timed(600)], &syntax::taint("a=b:NoExecute").unwrap());
        assert_eq!((found.tolerated, found.toleration_seconds), (true, Some(30)));
        assert!(found.message.contains("`a=b:NoExecute for 600s` does not"), "{}", found.message);
    }
}
