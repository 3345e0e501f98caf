//! One path, such as `.items[?(@.spec.unschedulable==true)].metadata.name`.

use std::cmp::Ordering;

use serde_json::Value;

use super::{find_outside, split_commas, unquoted};
use crate::plan::{limits, unknown};

/// A parsed JSONPath.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::plan) struct Path(Vec<PathStep>);

/// One step of a path, from a value to those that it selects.
#[derive(Clone, Debug, PartialEq)]
enum PathStep {
    Field(String),
    Children,
    Descendants,
    Index(i64),
    Slice(Option<i64>, Option<i64>),
    Union(Vec<Path>),
    Has(Path),
    Compare(Path, &'static [Ordering], Operand),
}

/// The right-hand side of a filter's comparison.
#[derive(Clone, Debug, PartialEq)]
enum Operand {
    Path(Path),
    Literal(Value),
}

const COMPARISONS: [(&str, &[Ordering]); 6] = [
    ("==", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];

impl Path {
    /// Reads a path as `--sort-by`, `custom-columns` and `wait` do: the braces and the first dot are optional.
    pub fn relaxed(text: &str) -> Result<Self, String> {
        let bare = text.strip_prefix('{').and_then(|inner| inner.strip_suffix('}')).unwrap_or(text);
        if bare.starts_with(['.', '$', '[']) { Self::parse(bare) } else { Self::parse(&format!(".{bare}")) }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        if text.matches(['[', '.']).count() > limits::NESTING {
            return Err(format!("a JSONPath may have at most {} steps", limits::NESTING));
        }
        let invalid = || format!("`{text}` is not a JSONPath that is understood");
        let mut rest = text.trim().trim_start_matches(['$', '@']);
        let mut steps = Vec::new();
        while !rest.is_empty() {
            if let Some(inside) = rest.strip_prefix('[') {
                let end = find_outside(inside, |character| character == ']').ok_or_else(invalid)?;
                steps.push(subscript(inside[..end].trim()).ok_or_else(invalid)?);
                rest = &inside[end + 1..];
                continue;
            }
            rest = rest.strip_prefix('.').ok_or_else(invalid)?;
            if rest.starts_with('.') {
                steps.push(PathStep::Descendants);
                continue;
            }
            let end = find_outside(rest, |character| ".[]{},$@ ".contains(character)).unwrap_or(rest.len());
            match &rest[..end] {
                "" => {}
                "*" => steps.push(PathStep::Children),
                name => steps.push(PathStep::Field(name.replace('\\', ""))),
            }
            rest = &rest[end..];
        }
        Ok(Self(steps))
    }

    /// A missing key selects nothing. The error is kubectl's, for an index past the end of a list.
    pub fn select<'a>(&self, object: &'a Value) -> Result<Vec<&'a Value>, String> {
        let mut selected = vec![object];
        for step in &self.0 {
            selected = step.select_from_all(selected)?;
            if selected.len() > limits::EXPANSION_BYTES {
                return Err("the JSONPath selects too much".to_owned());
            }
        }
        // `..name` looks into every map, and means the ones that are known to have the field.
        if self.0.contains(&PathStep::Descendants) && !selected.iter().all(|value| is_unknown(value)) {
            selected.retain(|value| !is_unknown(value));
        }
        Ok(selected)
    }
}

fn subscript(inside: &str) -> Option<PathStep> {
    if let Some(test) = inside.strip_prefix("?(") {
        return filter(test.strip_suffix(')')?);
    }
    let alternatives = split_commas(inside);
    if alternatives.len() > 1 {
        let paths = alternatives.into_iter().map(|each| subscript(each.trim()).map(|step| Path(vec![step])));
        return paths.collect::<Option<_>>().map(PathStep::Union);
    }
    // As in kubectl, dots separate fields inside quotes too.
    if let Some(name) = unquoted(inside) {
        return Some(PathStep::Union(vec![Path::parse(&format!(".{name}")).ok()?]));
    }
    let bound = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    match inside.split_once(':') {
        Some((from, to)) => Some(PathStep::Slice(bound(from)?, bound(to)?)),
        None if inside == "*" => Some(PathStep::Slice(None, None)),
        None if inside.is_empty() => Some(PathStep::Index(0)),
        None => inside.parse().ok().map(PathStep::Index),
    }
}

fn filter(test: &str) -> Option<PathStep> {
    let Some(at) = find_outside(test, |character| "=!<>".contains(character)) else {
        return Path::parse(test).ok().map(PathStep::Has);
    };
    let (right, accepted) =
        COMPARISONS.iter().find_map(|(sign, it)| Some((test[at..].strip_prefix(sign)?.trim(), it)))?;
    let operand = match unquoted(right) {
        Some(text) if !text.contains(['"', '\'']) => Operand::Literal(text.into()),
        _ if right.starts_with('@') => Operand::Path(Path::parse(right).ok()?),
        _ => Operand::Literal(serde_json::from_str(right).ok()?),
    };
    Some(PathStep::Compare(Path::parse(&test[..at]).ok()?, accepted, operand))
}

fn is_unknown(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.starts_with(unknown::is_mark))
}

fn children(value: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    let fields = value.as_object().into_iter().flatten().filter(|(name, _)| *name != unknown::WORD);
    value.as_array().into_iter().flatten().chain(fields.map(|(_, field)| field))
}

impl PathStep {
    fn select_from_all<'a>(&self, values: Vec<&'a Value>) -> Result<Vec<&'a Value>, String> {
        let mut selected = Vec::new();
        if let Self::Union(paths) = self {
            for path in paths {
                for value in &values {
                    selected.extend(path.select(value)?);
                }
            }
            return Ok(selected);
        }
        for value in values {
            // Whatever lies within an unknown value is unknown.
            if is_unknown(value) { selected.push(value) } else { self.select(value, &mut selected)? }
        }
        Ok(selected)
    }

    fn select<'a>(&self, value: &'a Value, selected: &mut Vec<&'a Value>) -> Result<(), String> {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let place = |index: i64| usize::try_from(if index < 0 { index + items.len() as i64 } else { index }).ok();
        let out_of_bounds = || format!("array index out of bounds: length {}", items.len());
        match self {
            Self::Field(name) => selected.extend(unknown::field(value, name)),
            Self::Children => selected.extend(children(value)),
            Self::Descendants => {
                let mut waiting = vec![value];
                while let Some(next) = waiting.pop() {
                    selected.push(next);
                    waiting.extend(children(next).rev().filter(|child| child.is_array() || child.is_object()));
                }
            }
            _ if !value.is_array() => {}
            Self::Index(index) => selected.push(place(*index).and_then(|at| items.get(at)).ok_or_else(out_of_bounds)?),
            Self::Slice(from, to) => {
                let range = from.map_or(Some(0), place).zip(to.map_or(Some(items.len()), place));
                selected.extend(range.and_then(|(from, to)| items.get(from..to)).ok_or_else(out_of_bounds)?);
            }
            _ => selected.extend(items.iter().filter_map(|item| self.filtered(item))),
        }
        Ok(())
    }

    /// The item if it passes this filter, or the unknown value on which that depends.
    fn filtered<'a>(&self, item: &'a Value) -> Option<&'a Value> {
        let first = |path: &Path| path.select(item).ok()?.first().copied();
        let (Self::Has(path) | Self::Compare(path, ..)) = self else { return None };
        let left = first(path)?;
        if is_unknown(left) {
            return Some(left);
        }
        let Self::Compare(_, accepted, operand) = self else { return Some(item) };
        let right = match operand {
            Operand::Path(path) => first(path)?,
            Operand::Literal(literal) => literal,
        };
        let order = match (left, right) {
            (Value::String(left), Value::String(right)) => left.cmp(right),
            (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
            _ => left.as_f64()?.total_cmp(&right.as_f64()?),
        };
        accepted.contains(&order).then_some(item)
    }
}
