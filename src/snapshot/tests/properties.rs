use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

fn recording() -> Vec<Value> {
    let term = json!({"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "web"}}});
    let spec = json!({
        "containers": [{"name": "main", "resources": {"requests": {"cpu": "1.5", "memory": "1Gi"}}}],
        "tolerations": [{"key": "a", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 30}],
        "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}},
    });
    let metadata = json!({"name": "web", "creationTimestamp": "2026-01-05T10:00:00Z"});
    let spec = json!({"replicas": 2, "template": {"spec": spec}});
    let mut items = cluster();
    items.push(json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}));
    items
}

fn samples() -> Vec<Vec<u8>> {
    let items = recording();
    let whole = list(&recording());
    let texts = [as_json(&whole), as_yaml(&whole), items.iter().join("\n"), items.iter().map(as_yaml).join("---\n")];
    let files = [("cluster.json", as_json(&whole))];
    texts.map(String::into_bytes).into_iter().chain([tar(&files), gzip(&tar(&files)), zip(&files)]).collect()
}

const INSERTIONS: [&str; 20] = [
    "",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    ",",
    ":",
    "\n",
    "\n---\n",
    "\n- ",
    "\nitems:\n",
    " &a ",
    " *a",
    "<<: ",
    "null",
    "99999999999999999999",
    "-",
    "\u{feff}",
];

/// Anything at all, to stand in fields that the model does not read.
fn any_json() -> impl Strategy<Value = Value> {
    let text =
        || prop_oneof![r#"[{}\[\]"\\:,#&* \né-]{0,8}"#, Just("items".to_owned()), Just("a\n- b\n---\n".to_owned())];
    let leaf = prop_oneof![text().prop_map(Value::from), any::<i32>().prop_map(Value::from), Just(Value::Null)];
    leaf.prop_recursive(3, 16, 4, move |inner| {
        let mapping = prop::collection::vec((text(), inner.clone()), 0..4).prop_map(Value::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), mapping]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mutated_dump_gives_objects_or_an_error_that_names_it(
        mut bytes in select(samples()),
        edits in prop::collection::vec((any::<Index>(), 0..40_usize, select(&INSERTIONS[..])), 1..4),
    ) {
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), inserted.bytes());
        }
        match read(&bytes) {
            Ok(loaded) => prop_assert!((1..=recording().len()).contains(&loaded.snapshot.objects.len())),
            Err(message) => prop_assert!(message.starts_with("dump") && !message.contains('\n'), "{message}"),
        }
    }

    #[test]
    fn cutting_a_list_into_items_agrees_with_parsing_it_whole(extras in prop::collection::vec(any_json(), 1..5)) {
        let items = extras.iter().map(|extra| json!({"kind": "Thing", "spec": extra})).collect_vec();
        let whole = json!({"before": extras, "items": items, "kind": "List", "later": extras});
        for text in [whole.to_string(), as_json(&whole), as_yaml(&whole)] {
            prop_assert_eq!(read_documents(&text, "text"), Ok(items.clone()), "{}", text);
        }
    }
}
