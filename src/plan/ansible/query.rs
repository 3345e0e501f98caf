//! The part of JMESPath that playbooks give to `json_query`: fields, indexes, projections, equality filters and pipes.

use serde_json::Value;

use crate::plan::format::pattern;
use crate::plan::{limits, unknown};

pattern!(STEP = r#"^\s*\.?(?:([A-Za-z_]\w*)|"([^"]*)"|\[(-?\d+)\]|\[(\*?)\]|\[\?([^\[\]]*)\])"#);
pattern!(COMPARISON = r#"^\s*([^=!]+?)\s*(==|!=)\s*(?:'([^']*)'|`([^`]*)`)\s*$"#);

/// `None` if the query is beyond that part, or rests on a value that is not known.
pub(super) fn search(value: &Value, query: &str) -> Option<Value> {
    if query.contains("||") || query.matches('[').count() > limits::NESTING {
        return None;
    }
    query.split('|').try_fold(value.clone(), |value, stage| follow(&value, stage.trim()))
}

fn follow(mut value: &Value, mut path: &str) -> Option<Value> {
    while !path.is_empty() {
        if value.as_str().is_some_and(|text| text.contains(unknown::is_mark)) {
            return None;
        }
        let step = STEP.captures(path)?;
        path = &path[step[0].len()..];
        if let Some(name) = step.get(1).or(step.get(2)) {
            value = unknown::field(value, name.as_str()).unwrap_or(&Value::Null);
            continue;
        }
        let Some(items) = value.as_array() else { return Some(Value::Null) };
        if let Some(index) = step.get(3) {
            let index: isize = index.as_str().parse().ok()?;
            let index = if index < 0 { items.len().checked_add_signed(index) } else { Some(index.unsigned_abs()) };
            value = index.and_then(|index| items.get(index)).unwrap_or(&Value::Null);
            continue;
        }
        let flattens = step.get(4).is_some_and(|star| star.is_empty());
        // A projection lasts until the next `[]`, which flattens what it gives.
        let (own, after) = path.split_at(path.find("[]").unwrap_or(path.len()));
        let mut projected = Vec::new();
        for item in items {
            for item in item.as_array().filter(|_| flattens).map_or(std::slice::from_ref(item), Vec::as_slice) {
                if step.get(5).map_or(Some(true), |test| passes(item, test.as_str()))? {
                    projected.extend(Some(follow(item, own)?).filter(|found| !found.is_null()));
                }
            }
        }
        return follow(&projected.into(), after);
    }
    Some(value.clone())
}

fn passes(item: &Value, test: &str) -> Option<bool> {
    let mut all = true;
    for part in test.split("&&") {
        let found = COMPARISON.captures(part)?;
        let wanted = match found.get(4) {
            Some(literal) => serde_json::from_str(literal.as_str()).unwrap_or_else(|_| literal.as_str().into()),
            None => Value::from(found.get(3)?.as_str()),
        };
        let actual = follow(item, &found[1]).filter(|value| !value.to_string().contains(unknown::is_mark))?;
        all &= (actual == wanted) == (&found[2] == "==");
    }
    Some(all)
}
