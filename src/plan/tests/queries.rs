//! `kubectl get`, and what scripts do with its output.

use super::*;

#[rustfmt::skip]
pub(super) const QUERIES: [(&str, &str); 25] = [
    ("kubectl get nodes -l pool=a -o name", "node/a-1\nnode/a-2"),
    ("kubectl -n shop get sts,pdb -oname", "statefulset.apps/db\npoddisruptionbudget.policy/db"),
    ("kubectl get no -o jsonpath='{.items[*].metadata.name}'", "a-1 a-2 b-1"),
    ("kubectl get no a-2 -o=jsonpath={.spec.unschedulable}", "true"),
    ("kubectl get no a-1 -o jsonpath={.spec.taints}{.spec.unschedulable}", ""),
    ("kubectl get no -o jsonpath='{.items[*].status.conditions[-1].status}'", "True True Unknown"),
    ("kubectl get no --no-headers | awk '{print $2, $3, $5}'", "Ready worker v1.33.2\nReady,SchedulingDisabled <none> v1.33.2\nNotReady <none> v1.32.0"),
    ("kubectl get no | grep -v -e NAME -e Disabled | cut -d' ' -f1", "a-1\nb-1"),
    ("kubectl get no -L pool | awk 'NR > 1 && $NF == \"b\" {print $1}'", "b-1"),
    ("kubectl get no --sort-by=.status.nodeInfo.kubeletVersion -o name | head -1", "node/b-1"),
    ("kubectl get no -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key", "NAME   TAINTS\na-1    <none>\na-2    old,k\nb-1    <none>"),
    ("kubectl get po -A -o wide", "NAMESPACE   NAME   READY   STATUS    RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES\n\
        shop        db-0   1/1     Running   0          …     …        a-1      <none>           <none>\n\
        shop        db-1   0/1     Pending   0          …     <none>   <none>   <none>           <none>"),
    ("kubectl get po -n shop --no-headers | grep -c Pending", "1"),
    ("kubectl get po --no-headers 2>/dev/null | wc -l; kubectl get po 2>&1 | grep -c 'No resources'", "0\n1"),
    ("kubectl -n shop get sts db -o jsonpath='{.status.readyReplicas}/{.spec.replicas}'", "1/2"),
    ("kubectl get no -o json | jq -r '.items[] | select(.spec.unschedulable != true) | .metadata.name'", "a-1\nb-1"),
    ("kubectl get po -A -o json | jq '[.items[] | select(.spec.nodeName == null)] | length'", "1"),
    ("kubectl get no -l pool=c -o jsonpath='{.items[0].metadata.name}' || echo none", "none"),
    ("kubectl config set-context --current --namespace=shop >/dev/null; kubectl get po -o name | tail -n 1", "pod/db-1"),
    ("kubectl get no --sort-by=.metadata.creationTimestamp -o name | head -1", "node/a-1"),
    ("kubectl get no -o go-template='{{range .items}}{{if not .spec.unschedulable}}{{.metadata.name}}{{\"\\n\"}}{{end}}{{end}}'", "a-1\nb-1"),
    ("kubectl get no --template '{{range .items -}} {{if eq (index .metadata.labels \"pool\") \"b\"}}y{{else}}n{{end}}{{end}}'", "nny"),
    ("kubectl -n shop get pdb db -o yaml | grep -v apiVersion | sed s/Pod// | head -1", "kind: DisruptionBudget"),
    ("d=$(mktemp -d); mkdir -p $d/a/b; touch $d/x $d/y; rm $d/x; cd $d; echo *; rm a || rm -r a; echo *; rm x || rm -f x", "a y\ny"),
    ("kubectl get no -o wide | while read -r name state rest; do [[ $state == Not* ]] && echo $name; done", "b-1"),
];

#[test]
fn queries_print_what_kubectl_prints() {
    for (script, printed) in QUERIES {
        assert_eq!(output(script), printed, "{script}");
    }
}

#[test]
fn a_list_of_nodes_drives_commands_in_each_usual_way() {
    let list = "kubectl get nodes -l pool=a --no-headers -o custom-columns=:metadata.name";
    let scripts = [
        format!("for n in $({list}); do kubectl cordon $n; done"),
        format!("for n in `{list}`; do kubectl cordon \"$n\"; done"),
        format!("{list} | while read n; do kubectl cordon $n; done"),
        format!("while IFS= read -r -u 3 n; do kubectl cordon $n; done 3< <({list})"),
        format!("mapfile -t all < <({list}); for n in \"${{all[@]}}\"; do kubectl cordon $n; done"),
        format!("{list} | xargs -n1 kubectl cordon"),
        format!("{list} | xargs -r -I {{}} kubectl cordon {{}}"),
        format!("{list} > /tmp/list-$(date +%F); for n in $(cat /tmp/list-$(date +%F)); do kubectl cordon $n; done"),
        "cd \"$(dirname \"$0\")\"; K=kubectl; while read n; do $K cordon $n; done < nodes.txt".to_owned(),
    ];
    for script in scripts {
        assert_eq!(steps(&script), ["kubectl cordon a-1", "kubectl cordon a-2"], "{script}");
    }
}

#[test]
fn what_is_not_known_may_be_printed_or_logged() {
    let script = "set -euo pipefail\nexec > >(tee -a \"$HOME/log\") 2>&1\necho \"$(date) $USER on $(kubectl config current-context)\"\n\
                  kubectl get events -A | tail -5\nkubectl get node a-1 -o yaml > backup.yaml\n\
                  kubectl describe node a-1 | grep Taints || true\nkubectl cordon a-1 2>&1 | tee -a log";
    assert_eq!(steps(script), ["kubectl config current-context", "kubectl describe node a-1", "kubectl cordon a-1"]);
}
