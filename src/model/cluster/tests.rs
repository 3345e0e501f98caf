//! Each index and summary, against what the rows alone say.

use itertools::Itertools;

use crate::model::churn::for_many_states;
use crate::model::values::keys;
use crate::model::{Cluster, Id, Member, Node, NodeId, NodeInfo, Pod, PodId, Requirement, Resources, Selector};

fn pods(cluster: &Cluster, holds: impl Fn(&Pod) -> bool) -> Vec<PodId> {
    cluster.pods().iter().filter(|(_, pod)| !pod.gone && holds(pod)).map(|(id, _)| id).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().sorted().collect()
}

#[test]
fn each_nodes_load_and_summary_follow_its_pods() {
    for_many_states(|cluster| {
        for (id, node) in cluster.nodes().iter() {
            let load = cluster.load(id);
            let held = pods(cluster, |pod| pod.holds_room_on() == Some(id));
            let mut requested = Resources::default();
            held.iter().for_each(|pod| requested.add(&cluster.shape_of(*pod).requests));
            assert_eq!(load.scoring_cpu, held.iter().map(|pod| cluster.shape_of(*pod).scoring_cpu).sum::<i64>());
            assert_eq!((sorted(load.pods.clone()), &load.requested), (held, &requested));
            assert_eq!(sorted(load.finished.clone()), pods(cluster, |pod| pod.is_finished() && pod.node == Some(id)));
            let nominated = pods(cluster, |pod| pod.is_unscheduled() && pod.nominated == Some(id));
            assert_eq!(sorted(load.nominated.clone()), nominated);
            assert_eq!(cluster.node_infos()[id.index()], NodeInfo::new(node, load));
        }
        assert_eq!(cluster.present_node_count(), cluster.nodes().iter().filter(|(_, it)| it.is_present()).count());
    });
}

#[test]
fn the_lists_of_pods_hold_what_a_scan_finds() {
    for_many_states(|cluster| {
        for (_, one) in cluster.pods().iter() {
            let alike =
                pods(cluster, |pod| pod.shape == one.shape).into_iter().map(|id| Member::of(id, cluster.pod(id)));
            itertools::assert_equal(cluster.members(one.shape).iter().copied().sorted_by_key(|it| it.pod), alike);
            assert_eq!(cluster.pods_of(one.workload), pods(cluster, |pod| pod.workload == one.workload));
        }
        let selector = Selector(vec![Requirement::equals("app".into(), "x".into())]);
        let matching = pods(cluster, |pod| selector.matches(&cluster.shape(pod.shape).labels));
        assert_eq!(sorted(cluster.pods_matching("default".into(), &selector)), matching);
        assert_eq!(sorted(cluster.unscheduled_pods()), pods(cluster, Pod::is_unscheduled));
        assert_eq!(
            sorted(cluster.unbound_daemons()),
            pods(cluster, |it| it.node.is_none() && it.daemon_node.is_some())
        );
    });
}

#[test]
fn the_sets_of_nodes_hold_what_a_scan_finds() {
    fn grouped<K: Ord>(cluster: &Cluster, key: impl Fn(&Node) -> Option<K>) -> Vec<Vec<usize>> {
        let keyed = cluster.nodes().iter().filter_map(|(id, node)| Some((key(node)?, id.index())));
        sorted(sorted(keyed).chunk_by(|a, b| a.0 == b.0).map(|alike| alike.iter().map(|(_, id)| *id).collect()))
    }
    for_many_states(|cluster| {
        let barred = grouped(cluster, |node| {
            Some((node.is_present(), node.unschedulable, node.taints.clone())).filter(|it| *it != (true, false, vec![]))
        });
        assert_eq!(sorted(cluster.barriers().map(|nodes| nodes.ones().collect_vec())), barred);
        let zones = cluster.domains(*keys::ZONE);
        let by_zone = grouped(cluster, |node| node.labels.get(*keys::ZONE));
        assert_eq!(sorted(zones.sets.iter().map(|nodes| nodes.ones().collect_vec())), by_zone);
        assert_eq!(sorted(zones.members.iter().map(|nodes| nodes.iter().map(|id| id.index()).collect_vec())), by_zone);
        assert_eq!(sorted(cluster.search_order().to_vec()), cluster.nodes().ids().collect_vec());
        for rules in cluster.pods().ids().map(|pod| &cluster.shape_of(pod).spec.node_rules) {
            let matching = cluster.nodes().ids().filter(|id| rules.matches(cluster.node(*id)));
            itertools::assert_equal(cluster.nodes_matching(rules).ones().map(NodeId::new), matching);
        }
    });
}

#[test]
fn the_selectors_that_match_a_pod_are_found_from_its_labels() {
    for_many_states(|cluster| {
        let shapes = cluster.pods().iter().map(|(_, pod)| pod.shape).unique().collect_vec();
        for (id, shape) in shapes.iter().map(|id| (*id, cluster.shape(*id))) {
            let reaching = cluster.shapes_with_terms_reaching(shape).collect_vec();
            for (other_id, other) in shapes.iter().map(|id| (id, cluster.shape(*id))) {
                let selects = other.spec.pod_terms().any(|term| term.selects(cluster, other, shape));
                assert!(!selects || reaching.iter().filter(|it| *it == other_id).count() == 1);
            }
            let covers = |selector: &Selector| selector.matches(&shape.labels);
            let budgets = cluster.budgets().iter().filter(|(_, budget)| budget.selector.as_ref().is_some_and(covers));
            itertools::assert_equal(cluster.budgets_of(id), budgets.map(|(id, _)| id));
        }
    });
}
