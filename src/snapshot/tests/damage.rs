use super::*;

fn assert_refused(content: impl AsRef<[u8]>, part: &str) {
    let message = read(content).map(|loaded| loaded.inventory).unwrap_err();
    assert!(message.contains(part), "{message} lacks {part}");
}

#[test]
fn an_error_names_the_file_the_line_the_object_and_the_field() {
    for position in 0..=cluster().len() {
        let mut items = cluster();
        let mut bad = pod("bad");
        bad["spec"]["tolerations"] = json!([{"operator": "Exists"}, {"key": "a", "effect": "NoExec"}]);
        items.insert(position, bad);
        let whole = list(&items);
        for text in [as_json(&whole), as_yaml(&whole), items.iter().map(as_yaml).join("---\n"), items.iter().join("\n")]
        {
            let line = 1 + text.lines().position(|line| line.contains("NoExec")).unwrap();
            assert_refused(text, &format!("dump:{line}: Pod shop/bad: spec.tolerations[1].effect: \"NoExec\" is not"));
        }
    }
}

#[test]
fn a_syntax_error_names_its_line() {
    let json = as_json(&list(&cluster()));
    let yaml = as_yaml(&list(&cluster()));
    for (text, good, bad, cause) in [
        (&json, "\"minAvailable\": 1", "\"minAvailable\" 1", "PodDisruptionBudget: not valid JSON: expected `:`"),
        (&json, "\"kind\": \"List\"", "\"kind\": List", "not valid JSON"),
        (&yaml, "    minAvailable: 1", "\tminAvailable: 1", "not valid YAML"),
        (
            &yaml,
            "    name: web-1",
            "    annotations: {}",
            "not valid YAML: items[0].metadata: the key \"annotations\" appears twice",
        ),
        (&yaml, "    minAvailable: 1", "    \u{a0}minAvailable: 1", "not valid YAML"),
    ] {
        let line = 1 + text.lines().position(|line| line.contains(good)).unwrap();
        assert_refused(text.replace(good, bad), &format!("dump:{line}: {cause}"));
    }
}

#[test]
fn a_list_cut_anywhere_is_an_error() {
    let whole = list(&[node("a"), pod("web-0"), budget()]);
    for text in [as_json(&whole), as_yaml(&whole)] {
        for length in 0..text.trim_end().len() {
            assert!(
                read(&text.as_bytes()[..length]).is_err(),
                "{}",
                String::from_utf8_lossy(&text.as_bytes()[..length])
            );
        }
    }
}

#[test]
fn the_reader_of_plain_documents_notices_a_cut_list_too() {
    let error = read_documents("apiVersion: v1\nitems:\n- kind: Event\n- kind: Ev", "events").unwrap_err();
    assert!(error.to_string().ends_with("the file is truncated"), "{error}");
}

#[test]
fn an_archive_cut_anywhere_before_its_end_is_an_error() {
    let files = [("nodes.yaml", as_yaml(&node("a"))), ("pods.yaml", as_yaml(&pod("web-0")))];
    let plain = tar(&files);
    for bytes in [gzip(&plain), zip(&files), gzip(files[0].1.as_bytes()), plain[..plain.len() - 511].to_vec()] {
        assert!(read(&bytes).is_ok());
        for length in (0..bytes.len()).step_by(8) {
            assert!(read(&bytes[..length]).is_err(), "{length} of {}", bytes.len());
        }
    }
}

#[test]
fn a_named_file_with_nothing_usable_is_refused_with_the_cause() {
    for (content, cause) in [
        ("", "dump: is empty"),
        ("# nothing\n", "dump: holds no Kubernetes objects"),
        ("{\"name\": \"a\"}", "dump: holds no Kubernetes objects"),
        ("\0\u{1}\u{2}\u{3}\0\0", "dump: is not text"),
        ("NAME   STATUS\na      Ready\n", "use kubectl get -o yaml"),
        ("Error from server (Forbidden): nodes is forbidden\n", "nodes is forbidden"),
        ("apiVersion: v1\nitems: []\nkind: List\n", "dump: holds no nodes, pods or workloads"),
        ("apiVersion: v1\nkind: Config\n", "only Config"),
        ("apiVersion: v1\nmetadata: {name: a}\n", "dump:1: kind: is missing"),
    ] {
        assert_refused(content, cause);
    }
    let folder = folder(&[("good", as_json(&node("a"))), ("empty", String::new())]);
    assert_eq!(read_in(&folder, &["good", "empty"]).unwrap_err(), "empty: is empty");
    assert_eq!(read_in(&folder, &["good", "absent"]).unwrap_err(), "absent: no such file or folder");
}

#[test]
fn text_among_objects_is_not_dropped() {
    let first = as_json(&node("a"));
    assert_refused(format!("{first}---\napiVer"), "expected a Kubernetes object");
    assert_refused(format!("{first}---\nspec: {{replicas: 3}}"), "kind: is missing");
    assert_refused(format!("{first}==== START logs for container a of pod b/c ====\nup\n"), "truncated");
}

#[test]
fn each_limit_is_named() {
    let deep = "[".repeat(40_000) + &"]".repeat(40_000);
    let laughs =
        (1..30).map(|level| format!("l{level}: &l{level} [{}]\n", vec![format!("*l{}", level - 1); 9].join(", ")));
    let wide = format!("a: &a {}\nb: [{}]\n", "x".repeat(1 << 20), "*a, ".repeat(100));
    let layers = (0..=limits::ARCHIVE_DEPTH).fold(as_json(&node("a")).into_bytes(), |bytes, _| gzip(&bytes));
    assert_refused(&deep, "limit on nesting depth");
    assert_refused(format!("a: {deep}"), "limit on nesting depth");
    assert_refused(as_json(&node("a")).replacen('{', &format!("{{\"x\": {deep},"), 1), "limit on nesting depth");
    assert_refused("- ".repeat(200), "limit on nesting depth");
    assert_refused(format!("l0: &l0 ha\n{}", laughs.format("")), "limit on alias expansion");
    assert_refused(wide, "limit on alias expansion");
    assert_refused(layers, "limit on nested archives");
}

#[test]
fn an_endless_document_stops_at_its_limit() {
    let error = split::split("pipe", &mut std::io::repeat(b'a'), &mut |_| Ok(())).unwrap_err();
    assert_eq!(error.to_string(), "pipe:1: past the limit on the size of one document (128 MiB)");
}

#[test]
fn endless_comments_stop_at_the_same_limit() {
    let comments = format!("# {}\n", "a".repeat(1 << 20)).repeat(129);
    let error = split::split("pipe", &mut comments.as_bytes(), &mut |_| Ok(())).unwrap_err();
    assert_eq!(error.to_string(), "pipe:129: past the limit on the size of one document (128 MiB)");
}

#[test]
fn bytes_are_counted_after_decompression() {
    let folder = folder(&[("small.gz", gzip(&[b' '; 50_000]))]);
    let walk = |limit| source::Walk::new(&|_| (), limit).path(folder.path(), &mut |_| Ok(()));
    assert!(walk(50_000).is_ok());
    assert!(walk(49_999).unwrap_err().message.contains("limit on bytes after decompression"));
}

#[test]
fn colour_codes_and_mixed_encodings_are_named_with_their_line() {
    let json = as_json(&node("a"));
    let yaml = as_yaml(&node("a"));
    assert_refused(json.replace("\"kind\"", "\u{1b}[34m\"kind\""), "dump:3: has a terminal's colour codes");
    let wide = yaml.chars().map(|letter| format!("{letter}\0")).join("");
    assert_refused(format!("{yaml}{wide}"), &format!("dump:{}: has zero bytes", yaml.lines().count() + 1));
}
