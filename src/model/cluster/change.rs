//! The only ways to change a cluster. Each keeps the indexes true.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::tally::Tally;
use crate::model::values::keys;
use crate::model::{
    Budget, BudgetId, Cluster, Controller, ControllerId, Id, Labels, Name, Node, NodeId, NodeLoad, Pod, PodId,
    Selector, ShapeId, Storage, Template, Workload, WorkloadId, WorkloadName,
};

fn remove(pods: &mut Vec<PodId>, pod: PodId) {
    if let Some(at) = pods.iter().position(|held| *held == pod) {
        pods.remove(at);
    }
}

fn relist(pods: &mut BTreeSet<PodId>, pod: PodId, was_listed: bool, is_listed: bool) {
    match (was_listed, is_listed) {
        (false, true) => pods.insert(pod),
        (true, false) => pods.remove(&pod),
        _ => false,
    };
}

impl Cluster {
    /// For a state that will be forked often. It changes nothing that can be read.
    pub fn pack(&mut self) {
        self.nodes.pack();
        self.pods.pack();
        self.shapes.pack();
        self.controllers.pack();
        self.workloads.pack();
        self.budgets.pack();
        self.loads.pack();
        self.members.pack();
        self.census.pack();
        self.active.pack();
        self.pods_by_workload.pack();
        self.term_hosts.pack();
    }

    /// A node that takes the name of a deleted one takes its id too, and so any pods that are still bound to it.
    pub fn add_node(&mut self, node: Node) -> NodeId {
        if let Some(id) = self.node_named(node.name) {
            if self.nodes[id].details.images != node.details.images {
                self.node_index = Arc::default();
            }
            self.update_node(id, |held| *held = node);
            return id;
        }
        self.revision += 1;
        self.present_nodes += usize::from(node.is_present());
        Arc::make_mut(&mut self.node_names).insert(node.name, NodeId::new(self.nodes.len()));
        Arc::make_mut(&mut self.node_ids).insert(node.name, NodeId::new(self.nodes.len()));
        self.loads.push(NodeLoad::default());
        let id = self.nodes.push(node);
        Arc::make_mut(&mut self.node_index).add(id, &self.nodes[id]);
        self.summarise_node(id, None);
        id
    }

    /// Returns the node as it was.
    pub fn update_node(&mut self, id: NodeId, change: impl FnOnce(&mut Node)) -> Node {
        let old = self.nodes[id].clone();
        change(&mut self.nodes[id]);
        let new = &self.nodes[id];
        self.present_nodes = self.present_nodes + usize::from(new.is_present()) - usize::from(old.is_present());
        if old.labels != new.labels {
            Arc::make_mut(&mut self.node_index).relabel(&old.labels, &new.labels);
        }
        self.summarise_node(id, Some(&old));
        self.revision += 1;
        old
    }

    pub fn intern_shape(&mut self, namespace: Name, template: &Template) -> ShapeId {
        if let Some(known) = self.shape_index.find(namespace, template) {
            return known;
        }
        self.ensure_namespace(namespace);
        let id = self.members.push(Vec::new());
        self.census.push(Tally::default());
        let terms = self.intern_terms(id, namespace, &template.spec);
        let shape = Arc::make_mut(&mut self.shape_index).add(id, namespace, template, terms);
        self.shapes.push(Arc::new(shape))
    }

    pub fn ensure_namespace(&mut self, namespace: Name) {
        if !self.policies.namespaces.contains_key(&namespace) {
            let labels = Labels::from_iter([(*keys::NAMESPACE_NAME, namespace)]);
            Arc::make_mut(&mut self.policies).namespaces.insert(namespace, labels);
        }
    }

    pub fn intern_workload(&mut self, name: WorkloadName) -> WorkloadId {
        self.workload_named(name).unwrap_or_else(|| {
            let id = self.pods_by_workload.push(Vec::new());
            self.active.push(Tally::default());
            Arc::make_mut(&mut self.workload_names).insert(name, id);
            self.workloads.push(Workload { name, controllers: Vec::new(), observed_startup: None, never_ready: false })
        })
    }

    pub fn workload_mut(&mut self, id: WorkloadId) -> &mut Workload {
        &mut self.workloads[id]
    }

    /// One without a parent becomes its workload's topmost controller.
    pub fn add_controller(&mut self, controller: Controller) -> ControllerId {
        let id = ControllerId::new(self.controllers.len());
        if controller.object.staging().is_some() {
            Arc::make_mut(&mut self.rollouts).push(id);
        }
        let held = &mut self.workloads[controller.workload].controllers;
        held.insert(if controller.parent.is_some() { held.len() } else { 0 }, id);
        self.controllers.push(controller)
    }

    pub fn controller_mut(&mut self, id: ControllerId) -> &mut Controller {
        &mut self.controllers[id]
    }

    pub fn add_budget(&mut self, budget: Budget) -> BudgetId {
        let id = BudgetId::new(self.budgets.len());
        self.ensure_namespace(budget.meta.namespace);
        Arc::make_mut(&mut self.budgets_by_namespace).entry(budget.meta.namespace).or_default().push(id);
        if let Some(selector) = &budget.selector {
            Arc::make_mut(&mut self.budgets_by_selector).add(budget.meta.namespace, selector, id);
        }
        self.budgets.push(budget)
    }

    pub fn budget_mut(&mut self, id: BudgetId) -> &mut Budget {
        // Its selector may be about to change, so from now on it is a candidate for any pod of its namespace.
        Arc::make_mut(&mut self.budgets_by_selector).add(self.budgets[id].meta.namespace, &Selector::default(), id);
        &mut self.budgets[id]
    }

    pub fn set_budget(&mut self, id: BudgetId, budget: Budget) {
        if self.budgets[id].selector == budget.selector {
            self.budgets[id] = budget;
        } else {
            *self.budget_mut(id) = budget;
        }
    }

    pub fn storage_mut(&mut self) -> &mut Storage {
        self.revision += 1;
        Arc::make_mut(&mut self.storage)
    }

    pub fn reserve_pods(&mut self, count: usize) {
        self.pods.reserve(count);
    }

    pub fn add_pod(&mut self, pod: Pod) -> PodId {
        let nowhere = Pod { gone: true, ..pod.clone() };
        let id = self.pods.push(pod);
        self.reindex(id, &nowhere);
        id
    }

    /// Returns the pod as it was.
    pub fn update_pod(&mut self, id: PodId, change: impl FnOnce(&mut Pod)) -> Pod {
        let old = self.pods[id].clone();
        change(&mut self.pods[id]);
        self.reindex(id, &old);
        old
    }

    fn reindex(&mut self, id: PodId, old: &Pod) {
        let new = self.pods[id].clone();
        self.summarise_pod(id, old, &new);
        self.recount(old, &new);
        let listed = |pod: &Pod| (!pod.gone).then_some(pod.workload);
        if listed(old) != listed(&new) {
            listed(old).into_iter().for_each(|workload| remove(&mut self.pods_by_workload[workload], id));
            listed(&new).into_iter().for_each(|workload| self.pods_by_workload[workload].push(id));
        }
        let is_unbound_daemon = |pod: &Pod| !pod.gone && pod.node.is_none() && pod.daemon_node.is_some();
        relist(&mut self.unscheduled, id, old.is_unscheduled(), new.is_unscheduled());
        relist(&mut self.unbound_daemons, id, is_unbound_daemon(old), is_unbound_daemon(&new));
        let room = |pod: &Pod| pod.holds_room_on().map(|node| (node, pod.shape));
        if room(old) != room(&new) {
            room(old).into_iter().for_each(|(node, shape)| self.release(id, node, shape));
            room(&new).into_iter().for_each(|(node, shape)| self.charge(id, node, shape));
        }
        let finished = |pod: &Pod| pod.node.filter(|_| !pod.gone && pod.is_finished());
        self.move_between(id, finished(old), finished(&new), |load| &mut load.finished);
        let nominated = |pod: &Pod| pod.nominated.filter(|_| pod.is_unscheduled());
        self.move_between(id, nominated(old), nominated(&new), |load| &mut load.nominated);
        let seen_by_scheduler = |pod: &Pod| {
            (room(pod).map(|room| (room, pod.is_terminating())), nominated(pod).map(|node| (node, pod.shape)))
        };
        if seen_by_scheduler(old) != seen_by_scheduler(&new) {
            self.revision += 1;
            for node in [old.node, old.nominated, new.node, new.nominated].into_iter().flatten() {
                self.summarise_load(node);
            }
        }
    }

    fn move_between(
        &mut self,
        pod: PodId,
        from: Option<NodeId>,
        to: Option<NodeId>,
        list: impl Fn(&mut NodeLoad) -> &mut Vec<PodId>,
    ) {
        if from != to {
            from.into_iter().for_each(|node| remove(list(&mut self.loads[node]), pod));
            to.into_iter().for_each(|node| list(&mut self.loads[node]).push(pod));
        }
    }

    fn charge(&mut self, pod: PodId, node: NodeId, shape: ShapeId) {
        self.count_for_terms(shape, node, 1);
        let shape = &self.shapes[shape];
        let load = &mut self.loads[node];
        load.requested.add(&shape.requests);
        load.scoring_cpu = load.scoring_cpu.saturating_add(shape.scoring_cpu);
        load.scoring_memory = load.scoring_memory.saturating_add(shape.scoring_memory);
        load.pods.push(pod);
    }

    fn release(&mut self, pod: PodId, node: NodeId, shape: ShapeId) {
        self.count_for_terms(shape, node, -1);
        let shape = &self.shapes[shape];
        let load = &mut self.loads[node];
        load.requested.subtract(&shape.requests);
        load.scoring_cpu = load.scoring_cpu.saturating_sub(shape.scoring_cpu);
        load.scoring_memory = load.scoring_memory.saturating_sub(shape.scoring_memory);
        remove(&mut load.pods, pod);
    }
}
