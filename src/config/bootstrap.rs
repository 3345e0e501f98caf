//! The bootstrap inventory: the taints that each pool's new nodes start with.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use super::form::either::OneOrMany;
use super::form::own_file::{ApiVersion, OwnFile};
use super::form::problem::Problem;
use super::form::values::{LabelValue, TaintText};
use crate::audit::Bootstrap;
use crate::snapshot::InputError;

/// The taints that each pool's new nodes start with, as the pools' node templates have them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Bootstrap")]
pub(crate) struct BootstrapDocument {
    /// Always `rehearse/v1`.
    #[serde(rename = "apiVersion")]
    _api_version: ApiVersion,
    /// Always `Bootstrap`.
    #[serde(rename = "kind")]
    _kind: BootstrapKind,
    /// The node template of each pool.
    #[serde(default)]
    pools: Vec<PoolTemplate>,
}

/// The kind of a bootstrap file.
#[derive(Deserialize, JsonSchema)]
enum BootstrapKind {
    Bootstrap,
}

/// The node template of one pool.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PoolTemplate {
    /// The pool's name.
    name: LabelValue,
    /// The taints that its new nodes start with, as `key=value:Effect` or `key:Effect`.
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
