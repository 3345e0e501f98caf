//! Puts a sweep's shards together again.

use std::collections::BTreeMap;

use super::{ShardRow, SweepReport};
use crate::study::sweep::Shard;
use crate::util::text::at_most;

/// Each report comes with the name of its file. Anything short of every shard of one study, once, is refused.
pub(crate) fn merge(reports: &[(String, SweepReport)]) -> Result<SweepReport, String> {
    let (first_origin, first) = reports.first().ok_or("there is no shard to merge")?;
    let study = shard_of(first_origin, first)?;
    let mut origins = BTreeMap::new();
    for (origin, report) in reports {
        let shard = shard_of(origin, report)?;
        if shard.fingerprint != study.fingerprint {
            return Err(format!(
                "{origin} and {first_origin} are shards of different studies: the cluster, the plan, the flags or the \
                 version of rehearse differ"
            ));
        }
        if shard.of != study.of {
            return Err(format!("{origin} is one of {} shards, but {first_origin} is one of {}", shard.of, study.of));
        }
        if let Some(other) = origins.insert(shard.index, origin) {
            return Err(format!("{other} and {origin} are both shard {}/{}", shard.index, shard.of));
        }
        if shard.cases != study.cases || !is_whole(report, shard) {
            return Err(format!("{origin} does not hold exactly the cases of shard {}/{}", shard.index, shard.of));
        }
    }
    if origins.len() < study.of {
        let missing = (1..=study.of).filter(|index| !origins.contains_key(index)).take(1000);
        return Err(format!("of {} shards, these are missing: {}", study.of, at_most(20, missing)));
    }
    let cases = reports.iter().flat_map(|(_, report)| report.cases.iter().cloned()).collect();
    Ok(SweepReport { shard: None, ..first.clone() }.with_cases(cases))
}

fn shard_of<'a>(origin: &str, report: &'a SweepReport) -> Result<&'a ShardRow, String> {
    let shard = report.shard.as_ref().filter(|shard| (1..=shard.of).contains(&shard.index));
    shard.ok_or_else(|| format!("{origin} is no shard; make each with `rehearse sweep --shard I/N -o json`"))
}

fn is_whole(report: &SweepReport, row: &ShardRow) -> bool {
    let mut held: Vec<usize> = report.cases.iter().map(|case| case.index).collect();
    held.sort_unstable();
    Shard { index: row.index, of: row.of }.cases(row.cases).eq(held)
}
