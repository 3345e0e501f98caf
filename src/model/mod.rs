//! A cluster as ids and integers. It knows nothing of files or of how time passes.

pub(crate) mod admission;
mod budget;
#[cfg(test)]
pub(crate) mod churn;
mod cluster;
mod controller;
pub(crate) mod decode;
mod duration;
pub(crate) mod encode;
mod injected;
pub(crate) mod keys;
mod labels;
pub(crate) mod link;
pub(crate) mod new_node;
mod node;
mod node_index;
mod object;
mod pod;
mod pod_spec;
mod pool_label;
mod resources;
mod selector_index;
mod shape;
mod storage;
mod summary;
pub(crate) mod syntax;
mod table;
mod taint;
mod taint_origin;
mod time;
mod version;
mod workload_pattern;

pub(crate) use budget::*;
pub(crate) use cluster::*;
pub(crate) use controller::*;
pub(crate) use duration::*;
pub(crate) use injected::is_controllers_label;
pub(crate) use labels::*;
pub(crate) use node::*;
pub(crate) use node_index::*;
pub(crate) use object::*;
pub(crate) use pod::*;
pub(crate) use pod_spec::*;
pub(crate) use pool_label::*;
pub(crate) use resources::*;
pub(crate) use shape::*;
pub(crate) use storage::*;
pub(crate) use summary::*;
pub(crate) use table::*;
pub(crate) use taint::*;
pub(crate) use taint_origin::TaintOrigin;
pub(crate) use time::*;
pub(crate) use version::*;
pub(crate) use workload_pattern::*;

/// An interned string: copied and compared as a pointer, ordered as text.
pub(crate) type Name = ustr::Ustr;
