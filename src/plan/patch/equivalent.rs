//! Whether two spellings of a pod template are stored alike.

use serde_json::Value;

/// Maps whose keys are the user's, in which an empty value still counts.
const FREE_MAPS: [&str; 4] = ["labels", "annotations", "nodeSelector", "matchLabels"];
const QUANTITY_MAPS: [&str; 3] = ["requests", "limits", "overhead"];
/// Fields that are no pointers in the API's types, so that `false` or `{}` is the same as nothing.
const PLAIN_FIELDS: [&str; 8] =
    ["hostNetwork", "hostPID", "hostIPC", "readOnly", "stdin", "tty", "resources", "metadata"];

/// What the API server fills in, as JSON.
#[rustfmt::skip]
const DEFAULTS: [(&str, &str); 15] = [
    ("dnsPolicy", r#""ClusterFirst""#), ("restartPolicy", r#""Always""#), ("schedulerName", r#""default-scheduler""#),
    ("securityContext", "{}"), ("terminationGracePeriodSeconds", "30"), ("imagePullPolicy", r#""IfNotPresent""#),
    ("terminationMessagePath", r#""/dev/termination-log""#), ("terminationMessagePolicy", r#""File""#),
    ("protocol", r#""TCP""#), ("scheme", r#""HTTP""#), ("timeoutSeconds", "1"), ("periodSeconds", "10"),
    ("successThreshold", "1"), ("failureThreshold", "3"), ("defaultMode", "420"),
];

/// `field` is the name that both stand under.
pub(super) fn same(left: &Value, right: &Value, field: &str) -> bool {
    match (left, right) {
        (Value::Object(lefts), Value::Object(rights)) => {
            // An init container has no `restartPolicy` unless it is a sidecar.
            let is_default = |key: &str, value: &Value| {
                (key != "restartPolicy" || field == "spec") && DEFAULTS.contains(&(key, value.to_string().as_str()))
            };
            let omitted =
                |key: &str, value| !FREE_MAPS.contains(&field) && (is_omitted(key, value) || is_default(key, value));
            let same_amount = |left, right| amount(left).is_some_and(|left| Some(left) == amount(right));
            rights.iter().all(|(key, right)| lefts.contains_key(key) || omitted(key, right))
                && lefts.iter().all(|(key, left)| match rights.get(key) {
                    Some(right) => same(left, right, key) || QUANTITY_MAPS.contains(&field) && same_amount(left, right),
                    None => omitted(key, left),
                })
        }
        (Value::Array(lefts), Value::Array(rights)) => {
            lefts.len() == rights.len() && lefts.iter().zip(rights).all(|(left, right)| same(left, right, field))
        }
        _ => left == right,
    }
}

fn is_omitted(field: &str, value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Bool(set) => !set && PLAIN_FIELDS.contains(&field),
        Value::Object(fields) => {
            fields.is_empty() && PLAIN_FIELDS.iter().chain(&FREE_MAPS).chain(&QUANTITY_MAPS).any(|name| *name == field)
        }
        Value::Number(_) => false,
    }
}

/// In thousandths, so that `0.5` equals `500m` and `1024Mi` equals `1Gi`.
fn amount(quantity: &Value) -> Option<i128> {
    let text = quantity.as_str().map_or_else(|| quantity.to_string(), str::to_owned);
    let (number, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = |units: [&str; 5]| (1..).zip(units).find(|(_, unit)| *unit == suffix).map(|(power, _)| power);
    let scale = match suffix {
        "" => 1.0,
        "m" => 1e-3,
        _ => (power(["k", "M", "G", "T", "P"]).map(|power| 1000_f64.powi(power)))
            .or_else(|| power(["Ki", "Mi", "Gi", "Ti", "Pi"]).map(|power| 1024_f64.powi(power)))?,
    };
    Some((number.parse::<f64>().ok()? * scale * 1000.0).round() as i128)
}
