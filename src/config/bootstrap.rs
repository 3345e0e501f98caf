//! The bootstrap inventory: the taints that each pool's new nodes start with.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use super::own_file::OwnFile;
use super::scenario::{ApiVersion, LabelValue, OneOrMany, Problem, TaintText};
use crate::audit::Bootstrap;
use crate::snapshot::InputError;

/// What the pools' node templates say.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Bootstrap")]
pub(crate) struct BootstrapDocument {
    #[serde(rename = "apiVersion")]
    _api_version: ApiVersion,
    #[serde(rename = "kind")]
    _kind: BootstrapKind,
    #[serde(default)]
    pools: Vec<PoolTemplate>,
}

#[derive(Deserialize, JsonSchema)]
enum BootstrapKind {
    Bootstrap,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PoolTemplate {
    name: LabelValue,
    #[serde(default)]
    taints: OneOrMany<TaintText>,
}

pub(crate) fn read_bootstrap(path: &Path) -> Result<Bootstrap, InputError> {
    let (file, BootstrapDocument { pools, .. }) = OwnFile::read(path, "Bootstrap")?;
    let mut inventory = Bootstrap::new();
    for (index, PoolTemplate { name: LabelValue(name), taints }) in pools.into_iter().enumerate() {
        if inventory.insert(name, taints.0.iter().map(|taint| taint.0).collect()).is_some() {
            return Err(file.error(Problem::at("name", format!("`{name}` is listed twice")).within("pools", index)));
        }
    }
    Ok(inventory)
}
