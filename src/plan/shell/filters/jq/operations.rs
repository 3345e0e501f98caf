//! What jaq asks of a value: indexing, updates and arithmetic, each as jq has it.

use std::ops::{Add, Div, Mul, Neg, Range, Rem, Sub};

use jaq_core::box_iter::{BoxIter, box_once};
use jaq_core::ops::Math;
use jaq_core::path::Opt;
use jaq_core::{Error, ValT, ValX};

use super::meter::{self, Stop};
use super::value::Val;
use crate::plan::limits;

/// A value, or jq's error.
pub(super) type Made = Result<Val, Error<Val>>;

/// Ends what jaq repeats by itself, once the run has stopped.
fn spend(steps: usize) -> Result<(), Error<Val>> {
    if meter::spend(steps) { Ok(()) } else { Err(Error::new(Val::Null)) }
}

impl From<bool> for Val {
    fn from(holds: bool) -> Self {
        Self::Bool(holds)
    }
}

impl From<isize> for Val {
    fn from(number: isize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<usize> for Val {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<f64> for Val {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Val {
    fn from(text: String) -> Self {
        Self::text(text)
    }
}

impl From<Range<Option<Self>>> for Val {
    fn from(range: Range<Option<Self>>) -> Self {
        let bounds = [("start", range.start), ("end", range.end)];
        Self::map(bounds.into_iter().map(|(name, bound)| (Self::text(name), bound.unwrap_or_default())).collect())
    }
}

/// A negative index counts from the end.
fn place(index: f64, length: usize) -> Option<usize> {
    let place = if index < 0.0 { index + length as f64 } else { index };
    (place >= 0.0).then_some(place as usize)
}

fn span(range: Range<Option<&Val>>, length: usize) -> Result<Range<usize>, Error<Val>> {
    let bound = |bound: Option<&Val>, open| match bound.map(Val::known) {
        None | Some(Val::Null) => Ok(open),
        Some(Val::Number(index)) => Ok(place(*index, length).unwrap_or(0).min(length)),
        Some(other) => Err(Error::typ(other.clone(), "number")),
    };
    let start = bound(range.start, 0)?;
    Ok(start..bound(range.end, length)?.max(start))
}

/// With no value, the key is taken out.
fn put(fields: &mut Vec<(Val, Val)>, key: &Val, value: Option<Val>) {
    meter::spend(fields.len() / 32);
    match (fields.iter().position(|(held, _)| held.as_str() == key.as_str()), value) {
        (Some(at), Some(value)) => fields[at].1 = value,
        (Some(at), None) => drop(fields.remove(at)),
        (None, value) => fields.extend(value.map(|value| (key.clone(), value))),
    }
}

impl Val {
    /// With one field or item replaced, or with no value taken out.
    pub fn with(self, index: &Self, value: Option<Self>) -> Made {
        spend(1)?;
        match (&self, index.known()) {
            _ if self.is_unknown() => Ok(self),
            (Self::Null, _) if value.is_none() => Ok(self),
            (Self::Null, Self::Text(_)) => Self::map(Vec::new()).with(index, value),
            (Self::Null, Self::Number(_)) => Self::list(Vec::new()).with(index, value),
            (Self::Map(fields), Self::Text(_)) => {
                let mut fields = fields.to_vec();
                put(&mut fields, index, value);
                Ok(Self::map(fields))
            }
            (Self::List(items), Self::Number(number)) => {
                let mut items = items.to_vec();
                let at = place(*number, items.len()).filter(|at| *at < limits::WORDS);
                match (at.ok_or_else(|| Error::str("Out of bounds array index"))?, value) {
                    (at, Some(value)) => {
                        items.resize(items.len().max(at + 1), Self::Null);
                        items[at] = value;
                    }
                    (at, None) if at < items.len() => drop(items.remove(at)),
                    _ => {}
                }
                Ok(Self::list(items))
            }
            _ => Err(Error::index(self, index.clone())),
        }
    }

    fn merged(&self, other: &Self, is_deep: bool) -> Self {
        let (Self::Map(left), Self::Map(right)) = (self, other) else { return other.clone() };
        // Fields of the right that are not known might replace any of the left.
        if !left.is_empty() {
            other.known();
        }
        let mut fields = left.to_vec();
        for (key, value) in right.iter().take_while(|_| meter::stopped().is_none()) {
            let held = self.stated(key.as_str().unwrap_or_default()).filter(|_| is_deep);
            put(&mut fields, key, Some(held.map_or_else(|| value.clone(), |held| held.merged(value, true))));
        }
        Self::map(fields)
    }

    fn calculate(self, operator: Math, other: Self) -> Made {
        spend(1)?;
        Ok(match (&self, operator, &other) {
            (Self::Null, Math::Add, _) => other,
            (_, Math::Add, Self::Null) => self,
            (Self::Text(left), Math::Add, Self::Text(right)) => Self::text([left.as_str(), right.as_str()].concat()),
            _ if self.is_unknown() || other.is_unknown() => Self::unknown(),
            (Self::Number(_), Math::Div | Math::Rem, Self::Number(right)) if *right == 0.0 => {
                return Err(Error::math(self, operator, other));
            }
            (Self::Number(left), Math::Rem, Self::Number(right)) => Self::Number(left.trunc() % right.trunc() + 0.0),
            (Self::Number(left), _, Self::Number(right)) => Self::Number(operator.run(*left, *right)),
            (Self::List(left), Math::Add, Self::List(right)) => Self::list([&left[..], &right[..]].concat()),
            (Self::List(left), Math::Sub, Self::List(right)) => {
                left.iter().filter(|item| meter::spend(right.len()) && !right.contains(item)).cloned().collect()
            }
            (Self::Map(_), Math::Add, Self::Map(_)) => self.merged(&other, false),
            (Self::Map(_), Math::Mul, Self::Map(_)) => self.merged(&other, true),
            (Self::Text(text), Math::Mul, Self::Number(times)) | (Self::Number(times), Math::Mul, Self::Text(text)) => {
                if text.len().saturating_mul(*times as usize) > limits::EXPANSION_BYTES {
                    meter::stop(Stop::Memory);
                }
                spend(1)?;
                if *times > 0.0 { Self::text(text.repeat((*times as usize).max(1))) } else { Self::Null }
            }
            (Self::Text(text), Math::Div, Self::Text(_)) => match other.known().as_str().unwrap_or_default() {
                _ if self.known().size() == 0 => Self::list(Vec::new()),
                "" => text.chars().map(Self::text).collect(),
                separator => text.split(separator).map(Self::text).collect(),
            },
            _ => return Err(Error::math(self, operator, other)),
        })
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Val {
            type Output = Made;

            fn $method(self, other: Self) -> Made {
                self.calculate(Math::$operator, other)
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div, Rem rem);

impl Neg for Val {
    type Output = Made;

    fn neg(self) -> Made {
        Self::Number(0.0) - self
    }
}

impl ValT for Val {
    fn from_num(text: &str) -> Made {
        text.parse().map(Self::Number).map_err(Error::str)
    }

    fn from_map<I: IntoIterator<Item = (Self, Self)>>(entries: I) -> Made {
        let mut fields = Vec::new();
        for (key, value) in entries {
            if key.known().as_str().is_none() {
                return Err(Error::typ(key, "object key"));
            }
            put(&mut fields, &key, Some(value));
        }
        Ok(Self::map(fields))
    }

    fn key_values(self) -> BoxIter<'static, Result<(Self, Self), Error<Self>>> {
        let count = match self.known() {
            Self::List(items) => items.len(),
            Self::Map(fields) => fields.len(),
            _ => return box_once(Err(Error::typ(self, "iterable (array or object)"))),
        };
        if let Err(error) = spend(count) {
            return box_once(Err(error));
        }
        Box::new((0..count).filter_map(move |at| match &self {
            Self::List(items) => Some(Ok((at.into(), items[at].clone()))),
            Self::Map(fields) => Some(Ok(fields[at].clone())),
            _ => None,
        }))
    }

    fn values(self) -> Box<dyn Iterator<Item = Made>> {
        Box::new(self.key_values().map(|entry| entry.map(|(_, value)| value)))
    }

    fn index(self, index: &Self) -> Made {
        Ok(match (&self, index.known()) {
            _ if self.is_unknown() => self,
            (Self::Null, _) => Self::Null,
            (Self::Map(_), Self::Text(name)) => self.field(name).unwrap_or_default(),
            (Self::List(items), Self::Number(at)) => {
                place(*at, items.len()).and_then(|at| items.get(at).cloned()).unwrap_or_default()
            }
            _ => return Err(Error::index(self, index.clone())),
        })
    }

    fn range(self, range: Range<Option<&Self>>) -> Made {
        Ok(match &self {
            Self::Null => Self::Null,
            Self::List(items) => Self::list(items[span(range, items.len())?].to_vec()),
            Self::Text(text) if text.contains(crate::plan::unknown::is_mark) => Self::unknown(),
            Self::Text(text) => {
                spend(text.len() / 32)?;
                let span = span(range, text.chars().count())?;
                Self::text(text.chars().take(span.end).skip(span.start).collect::<String>())
            }
            _ => return Err(Error::typ(self, "array or string")),
        })
    }

    fn map_values<'a, I: Iterator<Item = ValX<'a, Self>>>(self, opt: Opt, f: impl Fn(Self) -> I) -> ValX<'a, Self> {
        spend(1)?;
        match self.known() {
            Self::List(items) => items.iter().filter_map(|item| f(item.clone()).next()).collect(),
            Self::Map(fields) => {
                let updated =
                    fields.iter().filter_map(|(key, it)| Some(f(it.clone()).next()?.map(|it| (key.clone(), it))));
                Ok(Self::map(updated.collect::<Result<_, _>>()?))
            }
            _ => opt.fail(self, |value| Error::typ(value, "iterable (array or object)").into()),
        }
    }

    fn map_index<'a, I: Iterator<Item = ValX<'a, Self>>>(
        self,
        index: &Self,
        opt: Opt,
        f: impl Fn(Self) -> I,
    ) -> ValX<'a, Self> {
        match self.clone().index(index) {
            Ok(held) => Ok(self.with(index, f(held).next().transpose()?)?),
            Err(error) => opt.fail(self, |_| error.into()),
        }
    }

    fn map_range<'a, I: Iterator<Item = ValX<'a, Self>>>(
        self,
        range: Range<Option<&Self>>,
        opt: Opt,
        f: impl Fn(Self) -> I,
    ) -> ValX<'a, Self> {
        let Self::List(items) = self.known() else { return opt.fail(self, |value| Error::typ(value, "array").into()) };
        let span = span(range, items.len())?;
        let middle = f(Self::list(items[span.clone()].to_vec())).next().transpose()?.unwrap_or_default();
        Ok(((Self::list(items[..span.start].to_vec()) + middle)? + Self::list(items[span.end..].to_vec()))?)
    }

    fn as_bool(&self) -> bool {
        self.rank() > 0 && !matches!(self, Self::Bool(false))
    }

    fn into_string(self) -> Self {
        if self.as_str().is_some() { self } else { Self::text(self.to_string()) }
    }
}

impl jaq_std::ValT for Val {
    fn into_seq<S: FromIterator<Self>>(self) -> Result<S, Self> {
        match self.known() {
            Self::List(items) if meter::spend(items.len()) => Ok(items.iter().cloned().collect()),
            _ => Err(self),
        }
    }

    fn is_int(&self) -> bool {
        self.as_isize().is_some()
    }

    fn as_isize(&self) -> Option<isize> {
        self.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e18).map(|number| number as isize)
    }

    fn as_f64(&self) -> Option<f64> {
        if let Self::Number(number) = self.known() { Some(*number) } else { None }
    }

    fn is_utf8_str(&self) -> bool {
        self.as_str().is_some()
    }

    fn as_bytes(&self) -> Option<&[u8]> {
        self.known().as_str().map(str::as_bytes)
    }

    fn as_sub_str(&self, part: &[u8]) -> Self {
        Self::text(String::from_utf8_lossy(part))
    }

    fn from_utf8_bytes(bytes: impl AsRef<[u8]> + Send + 'static) -> Self {
        Self::text(String::from_utf8_lossy(bytes.as_ref()))
    }
}
