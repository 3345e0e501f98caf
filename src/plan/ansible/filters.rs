//! What Ansible adds to Jinja: its filters, its tests, its lookups, and Python's methods.

use std::cmp::Ordering;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Rest, ValueKind, ValueOrKwargs};
use minijinja::{Environment, Error, ErrorKind, State, UndefinedBehavior, Value as Jinja};
use regex_lite::Regex;
use serde_json::{Value, json};

use super::syntax::{self, short_name};
use super::template::{Evaluator, forget, invalid, is_undefined, json};
use super::{arguments, query};
use crate::plan::format::pattern;
use crate::plan::{limits, quoted, shell, unknown};
use crate::snapshot::parse_lined;

#[rustfmt::skip]
const FILTERS: [&str; 32] = [
    "default", "d", "mandatory", "bool", "ternary", "from_json", "from_yaml", "from_yaml_all", "to_json", "to_nice_json",
    "to_yaml", "to_nice_yaml", "regex_replace", "regex_search", "regex_findall", "regex_escape", "quote", "basename",
    "dirname", "expanduser", "difference", "intersect", "union", "flatten", "combine", "dict2items", "items2dict",
    "json_query", "b64decode", "b64encode", "extract", "product",
];
/// Older playbooks write the first nine as filters.
#[rustfmt::skip]
const TESTS: [&str; 24] = [
    "success", "succeeded", "failed", "changed", "skipped", "match", "search", "version_compare", "version",
    "successful", "failure", "change", "skip", "finished", "regex", "defined", "undefined", "truthy", "falsy",
    "contains", "subset", "superset", "any", "all",
];

pattern!(GROUP = r"\\(\d+)|\\g<(\w+)>");

pub(super) fn environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_fuel(Some(limits::TEMPLATE_STEPS));
    environment.set_undefined_behavior(UndefinedBehavior::Chainable);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).build().unwrap_or_default());
    environment.set_unknown_method_callback(|_, value, name, given| method(value, name, given));
    for name in FILTERS.into_iter().chain(TESTS.into_iter().take(9)) {
        environment.add_filter(name, move |state: &State, given: Rest<ValueOrKwargs>| {
            filter(state, name, &given.into_values())
        });
    }
    for name in TESTS {
        environment.add_test(name, move |given: Rest<ValueOrKwargs>| test(name, &given.into_values()));
    }
    for name in ["lookup", "query", "q"] {
        environment.add_function(name, move |state: &State, given: Rest<ValueOrKwargs>| {
            let found = lookup(&*Evaluator::of(state)?, &given.into_values())?;
            Ok::<_, Error>(if name == "lookup" || found.kind() == ValueKind::Seq { found } else { vec![found].into() })
        });
    }
    environment
}

/// The arguments of a call, by position or by name.
#[derive(Clone, Copy)]
struct Given<'a>(&'a [Jinja]);

impl Given<'_> {
    fn at(self, index: usize) -> Jinja {
        self.0.get(index).filter(|value| !value.is_kwargs()).cloned().unwrap_or_default()
    }

    fn named(self, index: usize, name: &str) -> Jinja {
        let named = self.0.last().filter(|last| last.is_kwargs()).and_then(|named| named.get_attr(name).ok());
        named.filter(|value| !value.is_undefined()).unwrap_or_else(|| self.at(index))
    }

    fn text(self, index: usize) -> String {
        self.at(index).to_string()
    }

    fn items(self, index: usize) -> Result<Vec<Jinja>, Error> {
        Ok(self.at(index).try_iter()?.take(limits::WORDS).collect())
    }

    /// The second argument, as a regular expression that starts with `anchor`.
    fn pattern(self, anchor: &str) -> Result<Regex, Error> {
        let flag = |name, letter| if self.named(usize::MAX, name).is_true() { letter } else { "" };
        let pattern =
            format!("{}{}{anchor}(?:{})", flag("ignorecase", "(?i)"), flag("multiline", "(?m)"), self.text(1));
        // Python's own constructs, such as a look-ahead, make the result unknown.
        Regex::new(&pattern).map_err(|error| Error::new(ErrorKind::UnknownFilter, error.to_string()))
    }
}

fn filter(state: &State, name: &str, given: &[Jinja]) -> Result<Jinja, Error> {
    let evaluator = Evaluator::of(state)?;
    let shown = |value: &Value| evaluator.shown(value, "", false);
    let all = Given(given);
    let (value, text) = (all.at(0), || all.text(0));
    Ok(match name {
        "default" | "d" if is_undefined(&value) || all.named(2, "boolean").is_true() && !value.is_true() => {
            given.get(1).cloned().unwrap_or_else(|| "".into())
        }
        "default" | "d" | "mandatory" | "expanduser" => {
            forget(&all.at(1));
            value
        }
        "bool" => arguments::is_on(&text().into()).into(),
        "ternary" => {
            forget(&all.at(if value.is_true() { 2 } else { 1 }));
            all.at(if value.is_true() { 1 } else { 2 })
        }
        "from_json" => {
            shown(&serde_json::from_str(&text()).map_err(|error| invalid(format!("from_json fails: {error}")))?)
        }
        "from_yaml" if value.as_str().is_none() => value,
        "from_yaml" => shown(&syntax::json(&parse_lined(&text()).map_err(|error| invalid(error.cause))?)),
        "from_yaml_all" => shown(&evaluator.store.files.documents(&text(), "a template").map_err(invalid)?.into()),
        "to_json" | "to_nice_json" | "to_yaml" | "to_nice_yaml" => json(&value)?.to_string().into(),
        "regex_replace" => {
            let replacement = all.text(2).replace('$', "$$");
            limits::check_size(replacement.len().saturating_mul(text().len())).map_err(invalid)?;
            all.pattern("")?.replace_all(&text(), &*GROUP.replace_all(&replacement, "$${$1$2}")).into_owned().into()
        }
        "regex_search" => match all.pattern("")?.captures(&text()) {
            Some(found) if all.at(2).is_undefined() => found[0].into(),
            Some(found) => {
                let numbers = given[2..].iter().filter_map(|group| group.as_str()?.strip_prefix('\\')?.parse().ok());
                numbers.map(|number| found.get(number).map(|it| it.as_str())).collect()
            }
            None => ().into(),
        },
        "regex_findall" => {
            let (pattern, text) = (all.pattern("")?, text());
            pattern.captures_iter(&text).map(|found| found.get(1).or(found.get(0)).map(|it| it.as_str())).collect()
        }
        "regex_escape" => regex_lite::escape(&text()).into(),
        "quote" => quoted(&text()).into(),
        "basename" => text().rsplit('/').next().into(),
        "dirname" => super::variables::parent(&text()).into(),
        "b64encode" => STANDARD.encode(text()).into(),
        "b64decode" => {
            let bytes = STANDARD.decode(text().trim()).map_err(|error| invalid(error.to_string()))?;
            String::from_utf8_lossy(&bytes).into_owned().into()
        }
        "difference" | "intersect" => {
            let others: std::collections::BTreeSet<_> = all.items(1)?.into_iter().collect();
            all.items(0)?.into_iter().filter(|item| others.contains(item) == (name == "intersect")).unique().collect()
        }
        "union" => all.items(0)?.into_iter().chain(all.items(1)?).unique().collect(),
        "product" => {
            let (ones, others) = (all.items(0)?, all.items(1)?);
            limits::check_count(ones.len().saturating_mul(others.len())).map_err(invalid)?;
            ones.into_iter().cartesian_product(others).map(|(one, other)| vec![one, other]).collect()
        }
        "flatten" => shown(&flattened(json(&value)?, all.named(1, "levels").as_usize().unwrap_or(usize::MAX)).into()),
        "combine" => {
            let mut combined = json!({});
            for map in given.iter().filter(|map| !map.is_kwargs()) {
                match (json(map)?, &mut combined) {
                    (map, _) if all.named(usize::MAX, "recursive").is_true() => json_patch::merge(&mut combined, &map),
                    (Value::Object(fields), Value::Object(combined)) => combined.extend(fields),
                    _ => return Err(invalid("combine takes mappings".to_owned())),
                }
            }
            shown(&combined)
        }
        "dict2items" => shown(&entries(&json(&value)?).into()),
        "items2dict" => {
            let pair = |item: &Jinja| Ok::<_, Error>((item.get_attr("key")?, item.get_attr("value")?));
            Jinja::from_pairs(all.items(0)?.iter().map(pair).collect::<Result<Vec<_>, _>>()?)
        }
        "extract" => {
            let found = all.at(1).get_item(&value)?;
            let keys = if all.at(2).as_str().is_some() { vec![all.at(2)] } else { all.items(2)? };
            keys.iter().try_fold(found, |found, key| found.get_item(key))?
        }
        "json_query" => match query::search(&json(&value)?, &all.text(1)) {
            Some(found) => shown(&found),
            None => evaluator.unknown("", false),
        },
        _ => test(name, given)?.into(),
    })
}

/// A mapping as a list of `key` and `value`.
pub(super) fn entries(map: &Value) -> Vec<Value> {
    let known = map.as_object().into_iter().flatten().filter(|(key, _)| *key != unknown::WORD);
    known.map(|(key, value)| json!({"key": key, "value": value})).collect()
}

pub(super) fn flattened(value: Value, levels: usize) -> Vec<Value> {
    match value {
        Value::Array(items) if levels == 0 => items,
        Value::Array(items) => items.into_iter().flat_map(|item| flattened(item, levels - 1)).collect(),
        one => vec![one],
    }
}

fn test(name: &str, given: &[Jinja]) -> Result<bool, Error> {
    let all = Given(given);
    let value = all.at(0);
    let field = |name: &str| value.get_attr(name).map(|field| field.is_true());
    Ok(match name {
        "defined" => !is_undefined(&value),
        "undefined" => is_undefined(&value),
        "failed" | "failure" => field("failed")?,
        "success" | "succeeded" | "successful" => !field("failed")?,
        "changed" | "change" => field("changed")?,
        "skipped" | "skip" => field("skipped")?,
        "finished" => field("finished")?,
        "truthy" => value.is_true(),
        "falsy" => !value.is_true(),
        "match" => all.pattern(r"\A")?.is_match(&all.text(0)),
        "search" | "regex" => all.pattern("")?.is_match(&all.text(0)),
        "contains" if value.as_str().is_some() => all.text(0).contains(&all.text(1)),
        "contains" => all.items(0)?.contains(&all.at(1)),
        "subset" | "superset" => {
            let (part, whole) = (all.items(usize::from(name != "subset"))?, all.items(usize::from(name == "subset"))?);
            part.iter().all(|item| whole.contains(item))
        }
        "any" => all.items(0)?.iter().any(Jinja::is_true),
        "all" => all.items(0)?.iter().all(Jinja::is_true),
        _ => {
            let numbers = |index: usize| {
                all.text(index)
                    .split(|it: char| !it.is_ascii_digit())
                    .filter_map(|it| it.parse::<u64>().ok())
                    .collect_vec()
            };
            let order = numbers(0).cmp(&numbers(1));
            match all.named(2, "operator").as_str().unwrap_or("==") {
                "<" | "lt" => order == Ordering::Less,
                "<=" | "le" => order != Ordering::Greater,
                ">" | "gt" => order == Ordering::Greater,
                ">=" | "ge" => order != Ordering::Less,
                "!=" | "<>" | "ne" => order != Ordering::Equal,
                _ => order == Ordering::Equal,
            }
        }
    })
}

/// Python's methods of text and of mappings. Any other gives an unknown result.
fn method(value: &Jinja, name: &str, given: &[Jinja]) -> Result<Jinja, Error> {
    let all = Given(given);
    let first = all.text(0);
    let is_stripped = |each: char| if given.is_empty() { each.is_whitespace() } else { first.contains(each) };
    let choices = || if all.at(0).as_str().is_some() { Ok(vec![all.at(0)]) } else { all.items(0) };
    Ok(match (value.as_str(), name) {
        (Some(text), "split") if first.is_empty() => text.split_whitespace().collect(),
        (Some(text), "split") => {
            text.splitn(all.at(1).as_usize().map_or(usize::MAX, |most| most.saturating_add(1)), &first).collect()
        }
        (Some(text), "splitlines") => text.lines().collect(),
        (Some(text), "strip") => text.trim_matches(is_stripped).into(),
        (Some(text), "lstrip") => text.trim_start_matches(is_stripped).into(),
        (Some(text), "rstrip") => text.trim_end_matches(is_stripped).into(),
        (Some(text), "lower") => text.to_lowercase().into(),
        (Some(text), "upper") => text.to_uppercase().into(),
        (Some(text), "startswith") => choices()?.iter().any(|start| text.starts_with(&start.to_string())).into(),
        (Some(text), "endswith") => choices()?.iter().any(|end| text.ends_with(&end.to_string())).into(),
        (Some(text), "replace") => {
            limits::check_size(text.matches(&first).count().saturating_mul(all.text(1).len())).map_err(invalid)?;
            text.replace(&first, &all.text(1)).into()
        }
        (Some(text), "find") => text.find(&first).map_or(-1, |at| at as i64).into(),
        (Some(text), "count") => text.matches(&first).count().into(),
        (Some(text), "join") => {
            let items = all.items(0)?;
            limits::check_size(items.len().saturating_mul(text.len())).map_err(invalid)?;
            items.iter().join(text).into()
        }
        (None, "get") => match value.get_item(&all.at(0))? {
            found if is_undefined(&found) => given.get(1).cloned().unwrap_or_else(|| ().into()),
            found => found,
        },
        (None, "keys") => value.try_iter()?.collect(),
        (None, "values") => value.try_iter()?.map(|key| value.get_item(&key).unwrap_or_default()).collect(),
        (None, "items") => {
            value.try_iter()?.map(|key| vec![key.clone(), value.get_item(&key).unwrap_or_default()]).collect()
        }
        (None, "index") => value.try_iter()?.position(|item| item == all.at(0)).into(),
        _ => return Err(Error::from(ErrorKind::UnknownFilter)),
    })
}

fn lookup(evaluator: &Evaluator, given: &[Jinja]) -> Result<Jinja, Error> {
    let all = Given(given);
    let (plugin, name) = (all.text(0), all.text(1));
    Ok(match short_name(&plugin) {
        "env" => match evaluator.store.given.get(&name) {
            Some(value) => arguments::text(value).into(),
            None => evaluator.unknown(&name, !matches!(name.as_str(), "HOME" | "USER" | "PWD" | "PATH" | "KUBECONFIG")),
        },
        "vars" => Jinja::from_object(evaluator.clone()).get_attr(&name)?,
        "dict" => evaluator.shown(&entries(&json(&all.at(1))?).into(), "", false),
        sort @ ("file" | "template") => match read(evaluator, &name, sort == "template") {
            Some(text) => text.map_err(invalid)?.into(),
            None => evaluator.unknown("", false),
        },
        "pipe" | "lines" if shell::holds_change(&name) => {
            return Err(Error::new(
                ErrorKind::SyntaxError,
                "a lookup that changes the cluster is not rehearsed; make it a task",
            ));
        }
        _ => evaluator.unknown("", false),
    })
}

/// A file or a template that a task names. `None` if it is not there.
pub(super) fn read(evaluator: &Evaluator, name: &str, is_template: bool) -> Option<Result<String, String>> {
    let paths = evaluator.scope.folder.candidates(if is_template { "templates" } else { "files" }, name);
    let text = paths.iter().find_map(|path| evaluator.store.files.text(path).ok())?;
    Some(if is_template { evaluator.deeper(&text.into()).map(|filled| arguments::text(&filled)) } else { Ok(text) })
}
