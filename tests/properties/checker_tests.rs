//! Each check must be able to fail: small journals, faithful and doctored.

use crate::cluster::{
    AntiAffinity, Budget, Cluster, HOST, Kind, Labels, Node, Pod, Spread, Taint, Toleration, Workload, ZONE,
};
use crate::filters::Filter;
use crate::plan::{Scale, Step};
use crate::product::{self, Entry, Event, Report, Row};
use crate::replay::{Broken, check};

type Doctor = fn(&mut Cluster);

const WEB: usize = 0;
const DB: usize = 1;

/// Node `a` runs web-1 and web-2. Node `b`, in another zone, runs db-1 and has room for one web pod.
fn cluster() -> Cluster {
    let node = |name: &str| Node {
        name: name.into(),
        labels: Labels::from([(HOST.into(), name.into()), (ZONE.into(), name.into())]),
        allocatable: [2000, 2048, 2, 2],
        ..Node::default()
    };
    let workload = |name: &str, replicas| Workload {
        namespace: "shop",
        name: name.into(),
        replicas,
        requests: [1000, 1024, 1, 1],
        ..Workload::default()
    };
    let pods = [("web-1", WEB, "a"), ("web-2", WEB, "a"), ("db-1", DB, "b")];
    let pods = pods.map(|(name, workload, node)| {
        (name.into(), Pod { workload, node: Some(node.into()), ready: true, terminating: false })
    });
    Cluster {
        nodes: ["a", "b"].map(|name| (name.into(), node(name))).into(),
        workloads: vec![workload("web", 2), workload("db", 1)],
        pods: pods.into(),
    }
}

/// A report from lines such as `bind web-3 b`, with lists that agree with its journal.
fn report(lines: &[&str]) -> Report {
    let mut report = Report::default();
    for line in lines {
        let words: Vec<&str> = line.split(' ').collect();
        let pod = words[1].to_owned();
        let row = Row { pod: pod.clone() };
        let event = match words[0] {
            "create" => {
                report.pending.push(row);
                Event::PodCreated { pod, workload: format!("{}/shop/web", words[2]) }
            }
            "bind" => {
                report.pending.retain(|it| it.pod != pod);
                report.placements.push(row);
                Event::PodBound { pod, node: words[2].into() }
            }
            "delete" => {
                report.evictions.push(row);
                Event::PodDeleting { pod, cause: words[2].into() }
            }
            "ready" => Event::PodReady { pod },
            "gone" => Event::PodGone { pod },
            "taint" => Event::NodeChanged {
                node: words[1].into(),
                taints: vec![words[2].into()],
                labels: Labels::new(),
                unschedulable: false,
            },
            other => panic!("no such event: {other}"),
        };
        report.journal.push(Entry { at: 10.0, event });
    }
    report
}

fn broken(doctor: impl Fn(&mut Cluster), report: &Report) -> Option<Broken> {
    let mut cluster = cluster();
    doctor(&mut cluster);
    check(&cluster, &[], report).err().map(|(broken, _)| broken)
}

fn node_b(cluster: &mut Cluster) -> &mut Node {
    cluster.nodes.get_mut("b").expect("node b")
}

fn avoid(app: &str) -> Option<AntiAffinity> {
    Some(AntiAffinity { topology: ZONE, app: app.into() })
}

const CREATE: &str = "create web-3 Deployment";
const MOVE_TO_B: [&str; 3] = ["delete web-1 eviction", CREATE, "bind web-3 b"];

#[test]
fn a_faithful_journal_passes() {
    assert_eq!(broken(|_| (), &report(&MOVE_TO_B)), None);
}

#[test]
fn one_unit_too_few_of_any_resource_is_an_overcommit() {
    for resource in 0..4 {
        let shrink = |cluster: &mut Cluster| node_b(cluster).allocatable[resource] -= 1;
        assert_eq!(broken(shrink, &report(&MOVE_TO_B)), Some(Broken::Overcommitted));
    }
}

#[test]
fn a_terminating_pod_holds_its_room_until_it_is_gone() {
    let early = report(&["delete web-1 taint", CREATE, "bind web-3 a", "gone web-1"]);
    assert_eq!(broken(|_| (), &early), Some(Broken::Overcommitted));
    let in_turn = report(&["delete web-1 taint", CREATE, "gone web-1", "bind web-3 a"]);
    assert_eq!(broken(|_| (), &in_turn), None);
}

#[test]
fn each_filter_rejects_a_binding() {
    let table: [(Filter, Doctor); 6] = [
        (Filter::Cordon, |it| node_b(it).unschedulable = true),
        (Filter::Taints, |it| node_b(it).taints.push(Taint::parse("k=v:NoSchedule"))),
        (Filter::Selector, |it| it.workloads[WEB].selector = Some((ZONE, "a"))),
        (Filter::Ports, |it| it.workloads.iter_mut().for_each(|each| each.host_port = Some(80))),
        (Filter::AntiAffinity, |it| it.workloads[WEB].anti_affinity = avoid("db")),
        (Filter::AntiAffinity, |it| it.workloads[DB].anti_affinity = avoid("web")),
    ];
    for (filter, doctor) in table {
        assert_eq!(broken(doctor, &report(&MOVE_TO_B)), Some(Broken::Rejected(filter)));
    }
}

#[test]
fn a_tainted_zone_counts_for_spread_unless_taints_are_honoured() {
    let journal = report(&["delete web-1 taint", "gone web-1", CREATE, "bind web-3 a"]);
    for (honors_taints, expected) in [(false, Some(Broken::Rejected(Filter::Spread))), (true, None)] {
        let doctor = |it: &mut Cluster| {
            it.workloads[WEB].spread = Some(Spread { topology: ZONE, max_skew: 1, honors_taints });
            node_b(it).taints.push(Taint::parse("k:NoSchedule"));
        };
        assert_eq!(broken(doctor, &journal), expected);
    }
}

#[test]
fn a_taint_in_the_journal_admits_only_a_matching_toleration() {
    let journal = report(&["taint b k=v:NoSchedule", CREATE, "bind web-3 b"]);
    for (value, expected) in [("v", None), ("w", Some(Broken::Rejected(Filter::Taints)))] {
        let toleration = Toleration { key: Some("k"), value: Some(value), ..Toleration::default() };
        let doctor = |it: &mut Cluster| it.workloads[WEB].tolerations.push(toleration.clone());
        assert_eq!(broken(doctor, &journal), expected);
    }
}

#[test]
fn a_second_eviction_overspends_a_budget_until_the_replacement_is_ready() {
    let budgets = [
        Budget::MinAvailable(1),
        Budget::MinAvailablePercent(34),
        Budget::MaxUnavailable(1),
        Budget::MaxUnavailablePercent(10),
    ];
    for budget in budgets {
        let after_move = |rest: &[&str]| {
            let journal = report(&[&MOVE_TO_B[..], rest].concat());
            broken(|it| it.workloads[WEB].budget = Some(budget), &journal)
        };
        assert_eq!(after_move(&["delete web-2 eviction"]), Some(Broken::BudgetOverspent));
        assert_eq!(after_move(&["ready web-3", "delete web-2 eviction"]), None);
        assert_eq!(after_move(&["delete web-2 taint"]), None);
    }
}

#[test]
fn a_budget_follows_the_replica_count_at_the_time() {
    let mut cluster = cluster();
    cluster.workloads[WEB].budget = Some(Budget::MaxUnavailable(1));
    let command = String::from("kubectl scale");
    let scale = Some(Scale { workload: WEB, replicas: 3 });
    let plan = [Step { command: command.clone(), scale, then_sleep: 1 }];
    for (started_at, overspent) in [(9.0, true), (11.0, false)] {
        let mut journal = report(&MOVE_TO_B);
        journal.steps.push(product::Step { command: command.clone(), started_at });
        assert_eq!(check(&cluster, &plan, &journal).is_err(), overspent);
    }
}

#[test]
fn a_pod_may_stay_pending_only_if_it_fits_nowhere() {
    for kind in [Kind::Deployment, Kind::DaemonSet] {
        let journal = report(&[&format!("create web-3 {kind:?}")]);
        let roomy = |it: &mut Cluster| it.workloads[WEB].kind = kind;
        assert_eq!(broken(roomy, &journal), Some(Broken::PendingButFits));
        let full = |it: &mut Cluster| {
            roomy(it);
            node_b(it).allocatable[0] -= 1;
        };
        assert_eq!(broken(full, &journal), None);
    }
}

#[test]
fn a_pod_may_not_outlive_a_no_execute_taint() {
    let ignored = report(&["taint b k:NoExecute"]);
    assert_eq!(broken(|_| (), &ignored), Some(Broken::OutlivedTaint));
    assert_eq!(broken(|_| (), &report(&["taint b k:NoExecute", "delete db-1 taint"])), None);
}

#[test]
fn a_journal_that_leaves_anything_out_is_inconsistent() {
    for missing in 0..MOVE_TO_B.len() {
        let mut journal = report(&MOVE_TO_B);
        journal.journal.remove(missing);
        assert_eq!(broken(|_| (), &journal), Some(Broken::Inconsistent));
    }
}
