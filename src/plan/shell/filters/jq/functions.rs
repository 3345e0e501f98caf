//! jq's operations on values.

use std::cmp::Ordering;

use itertools::Itertools;
use serde_json::Value;

use super::{Flow, Stop, is_unknown};
use crate::plan::shell::filters::Halt;
use crate::plan::shell::text::pattern;
use crate::plan::{jsonpath, limits, unknown};
use crate::util::Ordered;

/// Neither an unknown value nor a map that is known only in part.
pub(super) fn known(value: &Value) -> Flow<&Value> {
    if is_unknown(value) || value.get(unknown::WORD).is_some() { Err(Stop::Halt(Halt::Unknown)) } else { Ok(value) }
}

pub(super) fn is_true(value: &Value) -> Flow<bool> {
    Ok(value.is_object() || !known(value)?.is_null() && *value != false)
}

pub(super) fn compare(left: &Value, right: &Value) -> Ordering {
    let rank = |it: &Value| [it.is_object(), it.is_array(), it.is_string(), it.is_number(), *it == true, *it == false];
    match left.as_f64().zip(right.as_f64()) {
        Some((left, right)) => left.total_cmp(&right),
        None => rank(left).cmp(&rank(right)).then_with(|| jsonpath::text(left).cmp(&jsonpath::text(right))),
    }
}

pub(super) fn index<'a>(of: &'a Value, index: &Value) -> Flow<&'a Value> {
    let found = match (of, known(index)?) {
        _ if of.is_null() || is_unknown(of) => Some(of),
        (Value::Object(_), Value::String(name)) => unknown::field(of, name),
        (Value::Array(items), Value::Number(number)) => {
            let place = number.as_i64().map(|place| if place < 0 { place + items.len() as i64 } else { place });
            place.and_then(|place| items.get(usize::try_from(place).ok()?))
        }
        _ => return Err(Stop::Failed),
    };
    Ok(found.unwrap_or(&Value::Null))
}

pub(super) fn entries(of: &Value) -> Flow<Vec<&Value>> {
    match known(of)? {
        Value::Array(items) => Ok(items.iter().collect()),
        Value::Object(fields) => Ok(fields.values().collect()),
        _ => Err(Stop::Failed),
    }
}

pub(super) fn sum(left: &Value, sign: &str, right: &Value) -> Flow<Value> {
    Ok(match (left, sign, right) {
        (Value::Null, "+", only) | (only, "+", Value::Null) => only.clone(),
        (Value::String(left), "+", Value::String(right)) => {
            limits::check_size(left.len() + right.len()).map(|()| format!("{left}{right}"))?.into()
        }
        _ => {
            let numbers = known(left)?.as_i64().zip(known(right)?.as_i64());
            let (left, right) =
                numbers.ok_or(format!("jq's `{sign}` is understood only for whole numbers and text"))?;
            if sign == "+" { left.wrapping_add(right) } else { left.wrapping_sub(right) }.into()
        }
    })
}

pub(super) fn call(name: &str, input: &Value) -> Flow<Value> {
    let truths = || entries(input)?.into_iter().map(is_true).collect::<Flow<Vec<_>>>();
    Ok(match (name, input) {
        ("not", _) => (!is_true(input)?).into(),
        ("tostring", _) => jsonpath::text(input).into(),
        ("first", _) => index(input, &0.into())?.clone(),
        ("last", _) => index(input, &(-1).into())?.clone(),
        ("any", _) => truths()?.contains(&true).into(),
        ("all", _) => (!truths()?.contains(&false)).into(),
        ("length", Value::Null) => 0.into(),
        ("length", Value::String(text)) => known(input).map(|_| text.chars().count())?.into(),
        ("length", _) => entries(input)?.len().into(),
        ("keys", Value::Object(fields)) => known(input).map(|_| fields.keys().cloned().collect())?,
        ("@tsv", _) => call_with("join", input, &"\t".into())?,
        ("sort" | "unique", _) => {
            let items: Vec<_> = entries(input)?.into_iter().map(known).try_collect()?;
            let sorted = items.into_iter().ordered_by(|left, right| compare(left, right));
            sorted.dedup_by(|left, right| name == "unique" && left == right).cloned().collect()
        }
        _ => return known(input).and(Err(Stop::Failed)),
    })
}

pub(super) fn call_with(name: &str, input: &Value, argument: &Value) -> Flow<Value> {
    let argument =
        known(argument)?.as_str().ok_or(format!("jq's `{name}` is understood only with text as its argument"))?;
    let text = || known(input)?.as_str().ok_or(Stop::Failed);
    Ok(match name {
        "has" if is_unknown(input) || unknown::field(input, argument).is_some_and(is_unknown) => unknown::WORD.into(),
        "has" => input.get(argument).is_some().into(),
        "join" => {
            let items = entries(input)?;
            limits::check_size(items.len().saturating_mul(argument.len()))?;
            items
                .into_iter()
                .map(|item| if item.is_null() { String::new() } else { jsonpath::text(item) })
                .join(argument)
                .into()
        }
        "startswith" => text()?.starts_with(argument).into(),
        "endswith" => text()?.ends_with(argument).into(),
        "contains" => text()?.contains(argument).into(),
        _ => pattern::native(argument, false)?.is_match(text()?).into(),
    })
}
