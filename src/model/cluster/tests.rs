//! Each index and summary, against what the rows alone say.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use crate::model::churn::{IMAGES, for_many_states};
use crate::model::values::keys;
use crate::model::{Cluster, Id, Member, Name, Node, NodeId, NodeInfo, Pod, PodId, Requirement, Resources, Selector};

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
            assert_eq!(cluster.gauges()[id.index()], crate::model::Gauge::new(node, load));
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
            itertools::assert_equal(cluster.members(one.shape).iter().copied(), alike);
            let siblings = pods(cluster, |pod| pod.workload == one.workload);
            assert_eq!(sorted(cluster.pods_of(one.workload).to_vec()), siblings);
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
fn the_tallies_of_pods_are_what_counting_gives() {
    let mut owned = 0;
    for_many_states(|cluster| {
        for id in cluster.controllers().ids() {
            let active = cluster.pods_owned_by(id).filter(|pod| cluster.pod(*pod).is_active()).count();
            assert_eq!(cluster.active_pods_of(id), active);
            owned += active;
        }
        let selector = Selector(vec![Requirement::equals("app".into(), "x".into())]);
        let matching = cluster.pods_matching("default".into(), &selector).map(|pod| cluster.pod(pod));
        let groups = cluster.census_of("default".into(), &selector);
        let tallied = groups.flat_map(|(owner, ready, pods)| std::iter::repeat_n((owner, ready), pods as usize));
        assert_eq!(sorted(tallied), sorted(matching.map(|pod| (pod.owner, pod.is_ready()))));
    });
    assert!(owned > 100, "{owned}");
}

#[test]
fn the_nodes_that_are_struck_as_full_have_too_little_left() {
    let mut struck = 0;
    for_many_states(|cluster| {
        for (pod, shape) in cluster.pods().ids().map(|pod| (pod, cluster.shape_of(pod))) {
            let all: FixedBitSet = (0..cluster.nodes().len()).collect();
            let roomy = cluster.with_room_for(shape, Some(pod), &all);
            for id in all.difference(&roomy).map(NodeId::new) {
                let mut taken = cluster.load(id).requested.clone();
                let nominees =
                    cluster.load(id).nominated.iter().filter(|it| **it != pod).map(|it| cluster.shape_of(*it));
                nominees.filter(|it| it.priority >= shape.priority).for_each(|it| taken.add(&it.requests));
                let left = |name| cluster.node(id).allocatable.get(name) - taken.get(name);
                assert!(shape.requests.iter().any(|(name, amount)| amount > left(name)));
                struck += 1;
            }
        }
    });
    assert!(struck > 1000, "{struck}");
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
        let by_domain = grouped(cluster, |node| Some(node.failure_domain()));
        let in_turn = (0..cluster.nodes().len()).flat_map(|round| by_domain.iter().filter_map(move |it| it.get(round)));
        itertools::assert_equal(cluster.search_order().iter().map(|id| id.index()), in_turn.copied());
        for rules in cluster.pods().ids().map(|pod| &cluster.shape_of(pod).spec.node_rules) {
            let matching = cluster.nodes().ids().filter(|id| rules.matches(cluster.node(*id)));
            itertools::assert_equal(cluster.nodes_matching(rules).ones().map(NodeId::new), matching);
        }
    });
}

#[test]
fn each_image_is_filed_with_the_nodes_that_hold_it() {
    let mut held = 0;
    for_many_states(|cluster| {
        for image in IMAGES.map(Name::from) {
            let size_on = |node: &Node| node.details.images.iter().find(|(name, _)| *name == image).map(|it| it.1);
            let holders = cluster.nodes().iter().filter_map(|(id, node)| Some((id.index(), size_on(node)?)));
            let (nodes, sizes): (Vec<_>, Vec<_>) = holders.unzip();
            held += nodes.len();
            let filed = cluster.image_spread(image).map(|it| (it.bytes, it.nodes.ones().collect_vec()));
            assert_eq!(filed, sizes.first().map(|first| (*first, nodes)));
        }
    });
    assert!(held > 1000, "{held}");
}

#[test]
fn each_term_counts_the_pods_that_state_it_and_those_that_it_selects() {
    let hosts = |counts: &[(NodeId, i64)]| {
        sorted(counts.iter().flat_map(|(node, count)| std::iter::repeat_n(*node, *count as usize)))
    };
    for_many_states(|cluster| {
        let bound = cluster.pods().iter().filter_map(|(id, pod)| Some((cluster.shape_of(id), pod.holds_room_on()?)));
        let bound = bound.collect_vec();
        for shape in cluster.pods().ids().map(|pod| cluster.shape_of(pod)) {
            itertools::assert_equal(cluster.terms_of(shape).map(|it| &it.term), shape.spec.pod_terms());
            for stated in cluster.terms_of(shape) {
                let selected = bound.iter().filter(|(other, _)| stated.term.selects(cluster, shape, other));
                assert_eq!(hosts(&cluster.hosts_selected_by(stated)), sorted(selected.map(|(_, node)| *node)));
            }
            let stating = bound.iter().flat_map(|(other, node)| {
                other.spec.pod_terms().filter(move |term| term.selects(cluster, other, shape)).map(move |_| *node)
            });
            let filed = cluster.terms_selecting(shape).flat_map(|stated| hosts(cluster.hosts_stating(stated)));
            assert_eq!(sorted(filed), sorted(stating));
        }
    });
}

#[test]
fn the_selectors_that_match_a_pod_are_found_from_its_labels() {
    for_many_states(|cluster| {
        let shapes = cluster.pods().iter().map(|(_, pod)| pod.shape).unique().collect_vec();
        for (id, shape) in shapes.iter().map(|id| (*id, cluster.shape(*id))) {
            let covers = |selector: &Selector| selector.matches(&shape.labels);
            let budgets = cluster.budgets().iter().filter(|(_, budget)| budget.selector.as_ref().is_some_and(covers));
            itertools::assert_equal(cluster.budgets_of(id), budgets.map(|(id, _)| id));
        }
    });
}
