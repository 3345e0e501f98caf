use serde_json::json;

use super::*;

fn render(template: &str) -> Result<String, String> {
    let list = json!({"items": [
        {"metadata": {"name": "a", "labels": {"k.io/zone": "z1"}}, "spec": {"unschedulable": true, "n": 3},
         "status": {"conditions": [{"type": "Disk", "status": "False"}, {"type": "Ready", "status": "True"}]}},
        {"metadata": {"name": "b"}, "spec": {"n": 10, "taints": [{"key": "x"}]}},
    ]});
    let mut output = String::new();
    Template::parse(template)?.render(&list, &mut output).map(|()| output)
}

#[test]
fn templates_print_what_kubectl_prints() {
    let cases = [
        ("{.items[*].metadata.name}", "a b"),
        ("first={.items[0].metadata.name} {.items[-1:].metadata.name} {.items[].spec.n}", "first=a b 3"),
        (r#"{range .items[*]}{.metadata.name}{"\t"}{.spec.n}{'\n'}{end}"#, "a\t3\nb\t10\n"),
        (r#"{.items[0].status.conditions[?(@.type=="Ready")].status}"#, "True"),
        ("{.items[?(@.spec.unschedulable==true)].metadata.name}", "a"),
        ("{.items[?(@.spec.taints)].metadata.name}/{.items[?(@.spec.n > 4)].metadata.name}", "b/b"),
        (r"{.items[*].metadata.labels.k\.io/zone} {.items[0].metadata.labels['k\.io/zone']}", "z1 z1"),
        ("{.items[*]['metadata.name','spec.n']}", "a b 3 10"),
        ("{..name}", "a b"),
        ("{.items[1].spec.taints}{.items[*].absent}", r#"[{"key":"x"}]"#),
    ];
    for (template, printed) in cases {
        assert_eq!(render(template).as_deref(), Ok(printed), "{template}");
    }
}

#[test]
fn malformed_templates_and_indexes_past_the_end_are_errors() {
    let cases = [
        ("{.items[", "an unclosed `{`"),
        ("{.items[2]}", "array index out of bounds: length 2"),
        ("{end}", "{end} with no {range}"),
        ("{items}", "`items` is not a JSONPath"),
        (r#"{.items[?(@.a=="x" && @.b=="y")]}"#, "is not a JSONPath that is understood"),
    ];
    for (template, cause) in cases {
        let error = render(template).unwrap_err();
        assert!(error.contains(cause), "{template}: {error}");
    }
}

#[test]
fn a_lone_path_needs_neither_braces_nor_a_dot() {
    for path in ["{.a.b}", ".a.b", "a.b"] {
        assert_eq!(evaluate(path, &json!({"a": {"b": 1}})), Ok(vec![&json!(1)]));
    }
}
