//! Commands that are not kubectl: what the table takes each to do, and what that does to nodes and pools.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, repository};

const DRAIN: &str = "kubectl drain old-2 --ignore-daemonsets\n";
const EKS_EDIT: &str = "aws eks update-nodegroup-config --cluster-name demo --nodegroup-name";

fn node(pool: &str, number: usize, address: usize) -> Value {
    let name = format!("{pool}-{number}");
    let taints = [
        json!({"key": "dedicated", "value": "db", "effect": "NoSchedule"}),
        json!({"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"}),
    ];
    let labels = json!({
        "eks.amazonaws.com/nodegroup": pool, "team": pool, "kubernetes.io/hostname": name,
        "topology.kubernetes.io/zone": format!("z{number}"), "node.kubernetes.io/instance-type": "m5.xlarge",
    });
    let addresses = json!([
        {"type": "InternalIP", "address": format!("192.0.2.{address}")},
        {"type": "InternalDNS", "address": format!("host{address}.example")},
    ]);
    json!({
        "apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels},
        "spec": {"providerID": format!("aws:///z{number}/i-{pool}{number}"), "taints": &taints[..if pool == "db" { 2 } else { 0 }]},
        "status": {"allocatable": {"cpu": "4", "memory": "16Gi", "pods": "110"}, "addresses": addresses},
    })
}

/// Pools `old`, `new` and `db` have three nodes each. `web` has a pod on each of `old`, and `ledger` its only one on `old-1`.
fn rehearse(plan: &str, flags: &[&str]) -> Ran {
    let pools = ["old", "new", "db"];
    let nodes: Vec<Value> = (0..9).map(|at| node(pools[at / 3], at % 3 + 1, at + 1)).collect();
    let workloads = json!([
        {"name": "web", "replicas": 3, "pdb": {"maxUnavailable": 1}, "startOn": ["old-1", "old-2", "old-3"]},
        {"name": "ledger", "startOn": "old-1"},
        {"name": "agent", "namespace": "kube-system", "kind": "DaemonSet", "tolerations": [{"operator": "Exists"}]},
    ]);
    let scenario = json!({"apiVersion": "rehearse/v1", "cluster": {"workloads": workloads, "manifests": nodes}});
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", scenario.to_string()).write("plan.sh", plan);
    sandbox.rehearse(&[&["run", "s.yaml", "--plan", "plan.sh", "--runs", "1"], flags].concat())
}

fn run(plan: &str) -> Value {
    rehearse(plan, &["-o", "json"]).json()
}

fn column<'a>(report: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().filter_map(|row| row[field].as_str()).collect()
}

/// The steps that commands amount to.
fn amounts(report: &Value) -> Vec<&str> {
    let steps = report["steps"].as_array().unwrap().iter().filter(|step| step["source"].is_string());
    steps.map(|step| step["command"].as_str().unwrap()).collect()
}

fn page() -> String {
    std::fs::read_to_string(repository("docs/reference/other-commands.md")).unwrap()
}

#[test]
fn the_reference_names_every_program_of_the_table() {
    let table = std::fs::read_to_string(repository("src/plan/external/commands.yaml")).unwrap();
    let page = page();
    for document in serde_yaml::Deserializer::from_str(&table) {
        let tool = Value::deserialize(document).unwrap();
        for program in tool["programs"].as_str().unwrap().split_whitespace() {
            assert!(page.contains(&format!("`{program}`")), "{program}");
        }
    }
}

#[test]
fn each_example_in_the_reference_is_taken_as_it_says() {
    let page = page();
    let examples = page.lines().filter_map(|line| line.strip_prefix("| `")?.strip_suffix(" |")?.split_once("` | "));
    let examples: Vec<_> = examples.filter(|(command, _)| command.contains(' ')).collect();
    assert!(examples.len() > 60);
    for (command, taken_to) in examples {
        let report = run(&format!("{DRAIN}{command}\n"));
        assert_eq!(column(&report, "notRun", "takenTo"), [taken_to], "{command}");
    }
}

#[test]
fn a_node_is_found_by_name_address_or_provider_id() {
    for command in [
        "ssh ops@old-2 sudo reboot",
        "ssh OLD-2.corp.example systemctl reboot",
        "ssh 192.0.2.2 shutdown -r now",
        "ssh host2 /sbin/reboot",
        "aws --output=json --region r ec2 reboot-instances --instance-ids=i-old2",
        "gcloud beta compute instances reset --zone z old-2 --quiet",
        "talosctl -n 192.0.2.2 reboot",
        "sudo reboot",
    ] {
        let report = run(&format!("{DRAIN}{command}\nkubectl uncordon old-2\n"));
        assert_eq!(amounts(&report), ["# rehearse: reboot old-2"], "{command}");
    }
}

#[test]
fn a_reboot_of_a_machine_that_cannot_be_told_is_inconclusive_whoever_vouches() {
    for command in [
        "ssh 192.0.2.99 reboot",
        "ssh 192 reboot",
        "aws ec2 stop-instances --instance-ids old2",
        "aws ec2 terminate-instances --instance-ids \"$(aws ec2 describe-instances)\"",
        "talosctl reboot",
        "ssh old-2 shutdown -r 03:00",
        "on-host old-2 'sudo reboot'",
    ] {
        let report = run(&format!("{DRAIN}# rehearse: takes 4m\n{command}\n"));
        assert_eq!(report["verdict"], "inconclusive", "{command}");
    }
}

#[test]
fn a_reboot_hurts_only_a_node_that_is_not_drained() {
    for directive in ["", "# rehearse: takes 4m\n", "# rehearse: skip\n"] {
        assert_eq!(run(&format!("{DRAIN}{directive}ssh old-2 reboot\n"))["verdict"], "safe", "{directive}");
        let report = run(&format!("kubectl cordon old-1\n{directive}ssh old-1 reboot\n"));
        assert!(column(&report, "findings", "code").contains(&"outage"), "{directive}");
    }
}

#[test]
fn a_script_can_wait_for_a_machine_to_go_and_to_return() {
    for wait in [
        "until ssh old-2 true; do sleep 5; done",
        "until ping -c 1 192.0.2.2; do sleep 5; done",
        "kubectl wait --for=condition=Ready=Unknown node/old-2 --timeout=5m\n\
         kubectl wait --for=condition=Ready node/old-2 --timeout=5m",
    ] {
        let report = run(&format!("{DRAIN}ssh old-2 reboot\n{wait}\nkubectl uncordon old-2\n"));
        let steps = report["steps"].as_array().unwrap();
        let away = steps.last().unwrap()["startedAt"].as_f64().unwrap() - steps[1]["startedAt"].as_f64().unwrap();
        assert!((180.0..190.0).contains(&away), "{wait}: {away}");
        assert_eq!(report["verdict"], "safe", "{wait}");
    }
}

#[test]
fn what_is_unknown_passes_on_a_drained_node_or_when_vouched_for() {
    for (command, verdict) in [
        ("ssh old-2 /opt/patch", "safe"),
        ("ssh old-1 /opt/patch", "inconclusive"),
        ("ssh old-1 apt-get -y upgrade", "safe"),
        ("ssh old-1 systemctl restart containerd", "inconclusive"),
        ("ssh old-1 rm -r /var/lib/kubelet", "inconclusive"),
        ("ssh old-1 apt-get -y purge kubelet", "inconclusive"),
        ("ssh old-2 helm upgrade a b", "inconclusive"),
        ("notify-team done", "inconclusive"),
        ("# rehearse: skip\nnotify-team done", "safe"),
        ("# rehearse: skip\nhelm -n list upgrade a b", "inconclusive"),
        ("# rehearse: takes 9m\nsalt old-1 system.reboot", "inconclusive"),
        ("# rehearse: takes 9m\nsalt old-2 system.reboot", "safe"),
        ("# rehearse: skip\nssh old-1 check-reboot", "safe"),
        ("# rehearse: skip\nkubectx prod", "safe"),
        ("# rehearse: skip\ndocker run --rm hashicorp/terraform:1.9 apply", "inconclusive"),
        (
            "# rehearse: skip\npython3 -c 'from kubernetes import client; client.CoreV1Api().delete_node(n)'",
            "inconclusive",
        ),
        ("# rehearse: skip\nwith-login terraform apply", "inconclusive"),
        ("# rehearse: skip\ncurl -sXDELETE https://api.example:6443/api/v1/nodes/old-1", "inconclusive"),
    ] {
        assert_eq!(run(&format!("{DRAIN}{command}\n"))["verdict"], verdict, "{command}");
    }
}

#[test]
fn a_kubelet_that_is_started_again_brings_its_node_back() {
    for (stop, steps) in [
        ("systemctl stop kubelet", ["# rehearse: partition old-2", "# rehearse: partition old-2 --off"]),
        ("k3s-killall.sh", ["# rehearse: node-down old-2", "# rehearse: node-up old-2"]),
    ] {
        let plan = format!("{DRAIN}ssh old-2 {stop}\nsleep 90\nssh old-2 systemctl start kubelet || exit 1\n");
        let report = run(&plan);
        assert_eq!(amounts(&report), steps);
        assert_eq!(report["verdict"], "safe", "{stop}");
    }
}

#[test]
fn a_terminated_machine_loses_its_node_and_its_group_replaces_it_unless_it_shrinks() {
    let gone = ["# rehearse: node-down old-2", "sleep 60", "kubectl delete node old-2 --ignore-not-found --wait=false"];
    let terminate = "aws autoscaling terminate-instance-in-auto-scaling-group --instance-id i-old2";
    assert_eq!(amounts(&run(&format!("{DRAIN}{terminate} --should-decrement-desired-capacity\n"))), gone);
    let report =
        run(&format!("{DRAIN}{terminate} --no-should-decrement-desired-capacity\nkubectl delete node old-2\n"));
    assert_eq!(amounts(&report), [gone[0], gone[1], "# rehearse: add-nodes old z2=1", gone[2]]);
    assert_eq!(report["verdict"], "safe");
}

#[test]
fn a_providers_edit_of_a_pool_equals_the_steps_that_it_lists() {
    let taint_old = "kubectl taint nodes -l eks.amazonaws.com/nodegroup=old a=b:NoExecute --overwrite";
    let on_db = |verb: &str, rest: &str| format!("kubectl {verb} nodes -l eks.amazonaws.com/nodegroup=db {rest}");
    let json = r#"'{"addOrUpdateTaints":[{"key":"a","value":"b","effect":"NO_EXECUTE"}]}'"#;
    for (command, step) in [
        (
            format!("{EKS_EDIT} old --taints 'addOrUpdateTaints=[{{key=a, value=b, effect=NO_EXECUTE}}]'"),
            taint_old.to_owned(),
        ),
        (format!("{EKS_EDIT} old --taints {json}"), taint_old.to_owned()),
        (
            "gcloud container node-pools update old --cluster=c --node-taints=a=b:NoExecute".to_owned(),
            taint_old.to_owned(),
        ),
        (
            "az aks nodepool update -g g --cluster-name c -n old --node-taints a=b:NoExecute".to_owned(),
            taint_old.to_owned(),
        ),
        (
            format!(
                "{EKS_EDIT} db --taints 'removeTaints=[{{key=dedicated,effect=NO_SCHEDULE}},{{key=x,effect=NO_SCHEDULE}}]'"
            ),
            on_db("taint", "dedicated:NoSchedule-"),
        ),
        ("gcloud container node-pools update db --node-taints=".to_owned(), on_db("taint", "dedicated:NoSchedule-")),
        (
            "az aks nodepool update -n db --node-taints ''".to_owned(),
            on_db("taint", "dedicated:NoSchedule- nvidia.com/gpu:NoSchedule-"),
        ),
        (
            format!("{EKS_EDIT} db --labels 'addOrUpdateLabels={{a=b}},removeLabels=team,x'"),
            on_db("label", "a=b team- x- --overwrite"),
        ),
        ("az aks nodepool update -n db --labels a=b c=d".to_owned(), on_db("label", "a=b c=d team- --overwrite")),
        ("az aks nodepool scale -n new -c 5".to_owned(), "# rehearse: add-nodes new 2".to_owned()),
        (
            "gcloud container clusters resize c --node-pool new --num-nodes 2".to_owned(),
            "# rehearse: add-nodes new z1=1 z2=1 z3=1".to_owned(),
        ),
        (
            "eksctl upgrade nodegroup --cluster c --name old --force-upgrade".to_owned(),
            "# rehearse: replace-pool old --like=eks --on-timeout=force".to_owned(),
        ),
    ] {
        let by_provider = run(&command);
        assert_eq!(amounts(&by_provider), [&step], "{command}");
        assert_eq!(column(&by_provider, "steps", "source"), column(&by_provider, "notRun", "command"));
        let by_hand = run(&step);
        for field in ["verdict", "evictions", "placements", "workloads"] {
            assert_eq!(by_provider[field], by_hand[field], "{command}: {field}");
        }
    }
}

#[test]
fn later_nodes_have_the_taints_that_the_provider_was_given() {
    let grow = "az aks nodepool scale -n new -c 4\nkubectl taint node new-new-1 a-\n";
    assert_eq!(run(&format!("az aks nodepool update -n new --node-taints a=b:NoSchedule\n{grow}"))["verdict"], "safe");
    assert_eq!(run(&format!("kubectl taint nodes -l team=new a=b:NoSchedule\n{grow}"))["verdict"], "unsafe");
}

#[test]
fn an_edit_that_is_not_read_whole_is_inconclusive() {
    for command in [
        format!("{EKS_EDIT} new --taints 'addOrUpdateTaint=[{{key=a,effect=NO_EXECUTE}}]'"),
        format!("{EKS_EDIT} new --taints file://taints.json"),
        format!("{EKS_EDIT} new --taints 'addOrUpdateTaints=[[[[[[[[[[[[[[[[[[['"),
        format!("{EKS_EDIT} nwe --scaling-config desiredSize=4"),
        format!("{EKS_EDIT} new --scaling-config desiredSize=99999999999"),
        "gcloud container node-pools update new --machine-type e2-small".to_owned(),
        "eksctl create nodegroup --name big --node-type m9.huge".to_owned(),
    ] {
        assert_eq!(run(&command)["verdict"], "inconclusive", "{command}");
    }
}

#[test]
fn a_pool_that_shrinks_loses_the_node_that_hurts_most_and_need_not_lose_the_drained_one() {
    let shrink =
        "aws autoscaling set-desired-capacity --auto-scaling-group-name eks-old-1a-2b-3c-4d-5e --desired-capacity 2";
    assert_eq!(amounts(&run(shrink))[0], "# rehearse: node-down old-1");
    assert_eq!(run(&format!("{DRAIN}{shrink}"))["verdict"], "inconclusive");
}

#[test]
fn a_pools_deletion_heeds_budgets_only_where_the_tool_does() {
    for (command, bypasses) in [
        ("eksctl delete nodegroup --cluster c old", false),
        ("aws eks delete-nodegroup --nodegroup-name old", false),
        ("eksctl delete nodegroup --cluster c old --drain=false", true),
        ("aws ec2 stop-instances --instance-ids i-old2 i-old3", true),
        ("gcloud container node-pools delete old --quiet", true),
    ] {
        assert_eq!(column(&run(command), "findings", "code").contains(&"pdb-bypassed"), bypasses, "{command}");
    }
}

#[test]
fn a_command_that_returns_at_once_can_be_waited_for() {
    let grow = format!("{EKS_EDIT} new --scaling-config desiredSize=4\n");
    let use_it = "kubectl label node new-new-1 a=b\n";
    assert_eq!(run(&format!("{grow}{use_it}"))["verdict"], "unsafe");
    assert_eq!(run(&format!("{grow}aws eks wait nodegroup-active --nodegroup-name new\n{use_it}"))["verdict"], "safe");
}

#[test]
fn a_providers_work_goes_on_when_its_command_is_timed_out() {
    let report = run("timeout 5 gcloud container node-pools delete old || true\n");
    assert!(amounts(&report).contains(&"# rehearse: node-down old-1 old-2 old-3"));
}

#[test]
fn no_format_shows_a_secret() {
    let plan = format!(
        "{DRAIN}curl -H 'Authorization: Bearer hunter2' -u me:hunter2 -d hunter2 https://me:hunter2@chat.example/hunter2\n\
         sshpass -p hunter2 ssh old-2 'ipmitool -P hunter2 sel list'\n\
         az login --service-principal -u me --password=hunter2\n\
         helm upgrade a b --set db.pw=hunter2\n\
         ssh old-2 'echo hunter2 | sudo -S true'\n\
         DB_PASSWORD=hunter2-too; notify-team \"$DB_PASSWORD\"\n\
         vault login hunter2AbcDefGhiJklMnoPqr\n\
         ssh old-2 'API_TOKEN=hunter2 /opt/patch'\n"
    );
    for format in ["text", "json", "markdown", "junit"] {
        let shown = rehearse(&plan, &["-o", format]).stdout;
        assert!(shown.contains("chat.example") && !shown.contains("hunter2"), "{format}: {shown}");
    }
}
