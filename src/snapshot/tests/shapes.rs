use super::*;
use crate::model::Kind;

fn without_kind(items: &[Value]) -> Vec<Value> {
    let mut items = items.to_vec();
    items.iter_mut().for_each(|item| json_patch::merge(item, &json!({"kind": null, "apiVersion": null})));
    items
}

fn typed_lists() -> [Value; 4] {
    let all = without_kind(&cluster());
    [
        json!({"apiVersion": "v1", "items": all[..2], "kind": "NodeList"}),
        json!({"apiVersion": "policy/v1", "items": all[2..3], "kind": "PodDisruptionBudgetList"}),
        json!({"apiVersion": "v1", "items": all[3..], "kind": "PodList"}),
        json!({"apiVersion": "batch/v1", "items": null, "kind": "JobList"}),
    ]
}

fn texts() -> Vec<(&'static str, String)> {
    let all = cluster();
    let whole = list(&cluster());
    let logs = "==== START logs for container main of pod shop/web-0 ====\n{\"kind\": \"Pod\n---\nno newline\
                ==== END logs for container main of pod shop/web-0 ====\n";
    let indented = as_yaml(&json!(all)).lines().map(|line| format!("  {line}\n")).join("");
    let unquoted = as_yaml(&whole).replace("'1.10'", "1.10").replace("'True'", "True").replace("'7'", "7");
    assert!(unquoted.contains("version: 1.10") && unquoted.contains("spot: True") && unquoted.contains("gpu: yes"));
    vec![
        ("indented JSON", as_json(&whole)),
        ("minified JSON", whole.to_string()),
        ("JSON without indentation", as_json(&whole).lines().map(str::trim).join("\n")),
        ("a JSON array", as_json(&json!(all))),
        ("JSON Lines", all.iter().join("\n")),
        ("JSON Lines without kinds", without_kind(&all).iter().join("\n")),
        ("concatenated JSON", all.iter().join("")),
        ("a list of lists", as_json(&list(&typed_lists()))),
        ("a list with no kinds at all", as_json(&json!({"items": without_kind(&all)}))),
        (
            "a cluster-info dump",
            typed_lists().iter().map(as_json).join(logs) + "Cluster info dumped to standard output",
        ),
        ("a cluster-info dump in YAML", typed_lists().iter().map(as_yaml).join(&format!("{logs}---\n"))),
        ("a YAML list", as_yaml(&whole)),
        ("a YAML sequence", as_yaml(&json!(all))),
        ("indented dashes", format!("kind: List\napiVersion: v1\nitems: # all\n\n{indented}")),
        ("unquoted numbers and booleans", unquoted),
        ("helm output", all.iter().map(|each| format!("---\n# Source: a.yaml\n{}---\n\n", as_yaml(each))).join("")),
        ("YAML appended with >>", [list(&all[..2]), list(&all[2..])].iter().map(as_yaml).join("")),
        ("JSON and then YAML", as_json(&list(&all[..2])) + &as_yaml(&list(&all[2..]))),
        (
            "YAML in braces",
            format!("---\n{}", as_json(&whole).replace("\"kind\":", "kind:").replace("\"apiVersion\":", "apiVersion:")),
        ),
        (
            "kubectl's warnings",
            format!("Warning: v1 is old\nW0105 10:00:00.000000 1 a.go:1] slow\n{}", as_json(&whole)),
        ),
    ]
}

#[test]
fn every_shape_gives_the_same_objects() {
    for (shape, text) in texts() {
        let loaded = read(&text).unwrap_or_else(|error| panic!("{shape}: {error}"));
        assert_eq!(loaded.snapshot.known_gaps, [""; 0], "{shape}");
        assert_eq!(objects(loaded), expected(), "{shape}");
    }
}

#[test]
fn every_way_of_saving_gives_the_same_objects() {
    for text in [as_yaml(&list(&cluster())), as_json(&list(&cluster()))] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let files = [("a/cluster", text.clone())];
        let (front, back) = text.as_bytes().split_at(100);
        let saved = [
            ("a byte order mark and CRLF", windows.clone().into_bytes()),
            ("CR alone", text.replace('\n', "\r").into_bytes()),
            ("UTF-16 LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            ("UTF-16 BE without a mark", text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            ("Latin-1", text.chars().map(|character| u8::try_from(character).unwrap()).collect()),
            ("gzip in two members", [gzip(front), gzip(back)].concat()),
            ("tar.gz", gzip(&tar(&files))),
            ("zip", zip(&files)),
            ("zip under gzip", gzip(&zip(&files))),
        ];
        for (way, bytes) in saved {
            assert_eq!(read(bytes).map(objects), Ok(expected()), "{way}");
        }
    }
}

#[test]
fn a_list_longer_than_the_window_is_read_whole() {
    let pods = list(&(0..3000).map(|number| pod(&format!("web-{number}"))).collect_vec());
    for text in [as_json(&pods), as_yaml(&pods).replace('\n', "\r\n")] {
        assert_eq!(read(text).unwrap().snapshot.objects.len(), 3000);
    }
}

#[test]
fn an_anchor_in_one_item_serves_a_later_one() {
    let text = "\
apiVersion: v1
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- &first
  apiVersion: v1
  kind: Node
  metadata: {name: a, labels: &labels {pool: gpu, zone: a}}
- <<: *first
  metadata:
    name: b
    labels: {zone: b, <<: [*labels]}
- {<<: *first, metadata: {name: c}}
kind: List
";
    let objects = objects(read(text).unwrap());
    let Object::Node(node) = &objects[1] else { panic!("not a node") };
    assert_eq!((objects.len(), node.labels.to_string().as_str()), (4, "pool=gpu,zone=b"));
}

#[test]
fn text_that_only_looks_like_an_anchor_does_not_keep_a_list_in_one_piece() {
    let text = "items:\n- script: |\n    defaults: &shared\n- b: 1\n- c: &real 1\n- d: *real\n";
    let mut lines = Vec::new();
    let mut note = |part| {
        if let split::SplitItem::Document(raw) = part {
            lines.push(raw.line);
        }
        Ok(())
    };
    split::split("text", &mut text.as_bytes(), &mut note).unwrap();
    assert_eq!(lines, [2, 4, 1]);
}

#[test]
fn a_key_may_repeat_only_with_the_same_value() {
    assert_eq!(yaml::parse("app: web\nv: 1.10\napp: web\n"), Ok(json!({"app": "web", "v": "1.10"})));
    assert_eq!(yaml::parse("app: web\nv: 1.10\napp: db\n").unwrap_err().line, Some(3));
    assert_eq!(yaml::parse("v: 1.1\nv: 1.10\n").unwrap_err().line, Some(2));
}

#[test]
fn an_item_takes_its_kind_from_a_list_that_names_it_last() {
    let items = ["low", "high"].map(|name| json!({"metadata": {"name": name}}));
    let classes = json!({"apiVersion": "scheduling.k8s.io/v1", "items": items, "kind": "PriorityClassList"});
    for text in [as_json(&classes), as_yaml(&classes)] {
        let kinds = objects(read(&text).unwrap()).iter().map(|object| object.key().kind).collect_vec();
        assert_eq!(kinds, [Kind::PriorityClass; 2]);
        let documents = read_documents(&text, "text").unwrap();
        assert_eq!(documents.iter().map(|document| &document["kind"]).collect_vec(), ["PriorityClass"; 2]);
    }
}

#[test]
fn an_empty_typed_list_shows_that_its_kind_was_collected() {
    let collected = read(typed_lists().iter().join("")).unwrap().snapshot.collected;
    assert_eq!(collected, [Kind::Node, Kind::Pod, Kind::Job, Kind::PodDisruptionBudget].into());
}

#[test]
fn documents_come_with_their_lines() {
    let folder = folder(&[(
        "log.gz",
        gzip(b"{\"a\": 1}\n\n{\"items\": [\n{\"a\": 2},\n{\"a\": 3}]}\n---\nitems:\n- a: 4\n- a: 5\n"),
    )]);
    let mut seen = Vec::new();
    for_each_document(folder.path(), &mut |document| {
        seen.push((document.line, document.value["a"].as_i64().unwrap()));
        Ok(())
    })
    .unwrap();
    assert_eq!(seen, [(1, 1), (4, 2), (5, 3), (8, 4), (9, 5)]);
}

#[test]
fn a_runbook_saved_by_powershell_reads_as_plain_text() {
    let bytes = "\u{feff}sleep 1\r\nsleep 2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(read_text(&folder(&[("plan", bytes)]).path().join("plan")).unwrap(), "sleep 1\nsleep 2\n");
}
