//! kubectl patches nodes one at a time. Where that opens them up, waiting pods crowd onto the first, and stay there.
//!
//! A command that closes nodes is applied to all at once: an eviction takes longer than the next few patches.

use std::collections::VecDeque;

use super::command::{Command, Progress};
use crate::model::{Kind, Name};
use crate::plan::{Call, MetadataField, Request, Target};
use crate::sim::apiserver::ApiServer;

fn nodes_opened(request: &mut Request) -> Option<&mut Target> {
    match request {
        Request::Taint { nodes, add, .. } if add.is_empty() => Some(nodes),
        Request::Cordon { nodes, unschedulable: false } => Some(nodes),
        Request::Metadata { target, field: MetadataField::Labels, .. } if target.kind == Kind::Node => Some(target),
        _ => None,
    }
}

/// The nodes to take in turn, or `None` for a call that is performed whole.
pub(super) fn nodes_of(api: &mut ApiServer<'_>, call: &Call) -> Option<VecDeque<Name>> {
    let mut request = call.request.clone();
    let mut progress = Progress::default();
    let target = nodes_opened(&mut request).filter(|_| call.dry_run.is_none())?;
    let nodes = Command { api, progress: &mut progress }.resolve_nodes(target);
    (nodes.len() > 1 && progress.errors.is_empty())
        .then(|| nodes.iter().map(|id| api.cx.cluster.node(*id).name).collect())
}

pub(super) fn for_one_node(call: &Call, node: Name) -> Call {
    let mut call = call.clone();
    nodes_opened(&mut call.request).into_iter().for_each(|target| target.names = vec![node]);
    call
}
