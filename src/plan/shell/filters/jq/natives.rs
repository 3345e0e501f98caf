//! The functions that jaq leaves to the type of its values, and those that feed the meter. None reads anything else.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use jaq_core::box_iter::box_once;
use jaq_core::data::JustLut;
use jaq_core::native::{Fun, bome, unary, v};
use jaq_core::{Error, Exn, Native, RunPtr, ValT, ValX};

use super::meter::{self, Stop};
use super::operations::Made;
use super::value::{DEPTH, Val};
use crate::plan::shell::text::pattern;

/// What jaq is run over.
pub(super) type Data = JustLut<Val>;

/// A halt is the one exception that `try` does not catch.
fn after<'a, T>(steps: usize, passed: T) -> ValX<'a, T, Val> {
    if meter::spend(steps) { Ok(passed) } else { Err(Exn::halt(1)) }
}

/// The identity, at a price.
fn toll<const STEPS: usize>() -> Native<Data> {
    Native::<Data>::new(|cv| box_once(after(STEPS, cv.1))).with_paths(|cv| box_once(after(STEPS, cv.1))).with_update(
        |cv, update| match after(STEPS, cv.1) {
            Ok(value) => update(value),
            halt => box_once(halt),
        },
    )
}

pub(super) fn all() -> Vec<Fun<Data>> {
    let own: [(&'static str, usize, RunPtr<Data>); 21] = [
        ("_weigh", 0, |cv| box_once(after(4 + cv.1.size() / 16, cv.1))),
        ("_unknown", 0, |_| bome(Ok(Val::unknown()))),
        // These let a value that is not known pass through to be printed.
        ("_is_text", 0, |cv| bome(Ok(cv.1.as_str().is_some().into()))),
        ("_is_unknown", 0, |cv| bome(Ok(cv.1.is_unknown().into()))),
        ("_doubled", 0, |cv| bome(recoded(cv.1, |text| Some(text.replace('"', "\"\""))))),
        ("_escaped", 0, |cv| {
            bome(recoded(cv.1, |text| Some(text.replace('\\', "\\\\").replace('\t', "\\t").replace('\n', "\\n"))))
        }),
        ("type", 0, |cv| bome(Ok(Val::text(["null", "boolean", "number", "string", "array", "object"][cv.1.rank()])))),
        ("length", 0, |cv| bome(length(cv.1))),
        ("has", 1, |cv| unary(cv, has)),
        ("contains", 1, |cv| unary(cv, |whole: Val, part: Val| Ok(contains(&whole, &part).into()))),
        ("indices", 1, |cv| unary(cv, indices)),
        ("_delete", 1, |cv| unary(cv, delete)),
        ("tojson", 0, |cv| bome(Ok(Val::text(cv.1.to_string())))),
        ("fromjson", 0, |cv| bome(from_json(cv.1))),
        ("fromdateiso8601", 0, |cv| bome(from_date(&cv.1))),
        ("todateiso8601", 0, |cv| bome(to_date(cv.1))),
        ("encode_base64", 0, |cv| bome(recoded(cv.1, |text| Some(STANDARD.encode(text))))),
        ("decode_base64", 0, |cv| bome(recoded(cv.1, decoded))),
        ("matches", 2, |mut cv| bome(search(&cv.1, cv.0.pop_var(), cv.0.pop_var(), Wanted::Matches))),
        ("split_matches", 2, |mut cv| bome(search(&cv.1, cv.0.pop_var(), cv.0.pop_var(), Wanted::Both))),
        ("split_", 2, |mut cv| bome(search(&cv.1, cv.0.pop_var(), cv.0.pop_var(), Wanted::Gaps))),
    ];
    let mut all: Vec<Fun<Data>> =
        vec![("_step", v(0), toll::<1>()), ("_item", v(0), toll::<8>()), ("_round", v(0), toll::<100>())];
    all.extend(own.into_iter().map(|(name, arity, run)| (name, v(arity), Native::<Data>::new(run))));
    all.extend(jaq_core::funs::<Data>());
    all.extend(jaq_std::base_funs::<Data>());
    all
}

fn text(value: &Val) -> Result<&str, Error<Val>> {
    value.known().as_str().ok_or_else(|| Error::typ(value.clone(), "string"))
}

fn length(value: Val) -> Made {
    Ok(match value.known() {
        Val::Null => Val::Number(0.0),
        Val::Bool(_) => return Err(Error::typ(value, "value with a length")),
        Val::Number(number) => Val::Number(number.abs()),
        Val::Text(text) => text.chars().count().into(),
        Val::List(items) => items.len().into(),
        Val::Map(fields) => fields.len().into(),
    })
}

fn has(whole: Val, key: Val) -> Made {
    Ok(match (&whole, key.known()) {
        _ if whole.is_unknown() => whole,
        (Val::Null, _) => false.into(),
        (Val::Map(_), Val::Text(name)) if whole.stated(name).is_some() => true.into(),
        (Val::Map(_), Val::Text(name)) => whole.field(name).unwrap_or(Val::Bool(false)),
        (Val::List(items), Val::Number(at)) => (0.0..items.len() as f64).contains(at).into(),
        _ => return Err(Error::index(whole, key)),
    })
}

fn contains(whole: &Val, part: &Val) -> bool {
    meter::spend(1)
        && match (whole, part.known()) {
            (Val::Text(held), Val::Text(part)) => whole.known().size() >= part.len() && held.contains(part.as_str()),
            (Val::List(items), Val::List(parts)) => parts.iter().all(|part| items.iter().any(|it| contains(it, part))),
            (Val::Map(_), Val::Map(parts)) => parts.iter().all(|(key, part)| {
                whole.field(key.as_str().unwrap_or_default()).is_some_and(|held| contains(&held, part))
            }),
            _ => whole == part,
        }
}

fn indices(whole: Val, part: Val) -> Made {
    let places = |items: &[Val], run: &[Val]| -> Val {
        let windows = items.windows(run.len().max(1)).enumerate();
        windows.filter(|(_, window)| meter::spend(run.len()) && *window == run).map(|(at, _)| Val::from(at)).collect()
    };
    Ok(match (whole.known(), &part) {
        (Val::Null, _) => Val::Null,
        (Val::List(items), Val::List(run)) => places(items, run),
        (Val::List(items), _) => places(items, std::slice::from_ref(&part)),
        _ => text(&whole)?.match_indices(text(&part)?).map(|(at, _)| Val::from(at)).collect(),
    })
}

fn delete(whole: Val, path: Val) -> Made {
    fn without(whole: Val, path: &[Val]) -> Made {
        match path {
            [] => Ok(Val::Null),
            [Val::Map(_), ..] => Err(Error::str("a slice cannot be deleted here")),
            [last] => whole.with(last, None),
            [first, rest @ ..] => match whole.clone().index(first)? {
                Val::Null => Ok(whole),
                inner => whole.with(first, Some(without(inner, rest)?)),
            },
        }
    }
    match &path {
        Val::List(steps) if steps.len() <= DEPTH => without(whole, steps),
        _ => Err(Error::typ(path, "path")),
    }
}

fn from_json(value: Val) -> Made {
    if value.is_unknown() { Ok(value) } else { serde_json::from_str(text(&value)?.trim()).map_err(Error::str) }
}

fn from_date(value: &Val) -> Made {
    let time: jiff::Timestamp = text(value)?.parse().map_err(Error::str)?;
    Ok(Val::Number(time.as_second() as f64))
}

fn to_date(value: Val) -> Made {
    match value {
        Val::Number(seconds) => {
            Ok(Val::text(jiff::Timestamp::from_second(seconds as i64).map_err(Error::str)?.to_string()))
        }
        _ if value.is_unknown() => Ok(value),
        _ => Err(Error::typ(value, "number")),
    }
}

fn decoded(text: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&STANDARD_NO_PAD.decode(text.trim_end_matches('=')).ok()?).into_owned())
}

/// Marks survive `@base64` and `@base64d`, so an object that is known only in part can be passed through them.
fn recoded(value: Val, recode: fn(&str) -> Option<String>) -> Made {
    match value.as_str() {
        _ if value.is_unknown() => Ok(value),
        text => text.and_then(recode).map(Val::text).ok_or_else(|| Error::typ(value.clone(), "text of this form")),
    }
}

/// Which parts of a text a search gives.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Matches,
    Gaps,
    Both,
}

/// A match is the list of its groups, as jaq's definitions of `test`, `capture` and `sub` expect.
fn search(subject: &Val, flags: Val, expression: Val, wanted: Wanted) -> Made {
    let subject = text(subject)?;
    let flags = flags.as_str().unwrap_or_default();
    let Ok(regex) = pattern::native(text(&expression)?, flags.contains('i')) else {
        // It may be one that jq's own engine takes, such as a look-ahead.
        meter::stop(Stop::Unknown);
        return Ok(Val::Null);
    };
    meter::spend(4 + subject.len().saturating_mul(regex.as_str().len()) / 64);
    let mut parts = Vec::new();
    let mut copied = 0;
    let found = regex.captures_iter(subject).take(if flags.contains('g') { usize::MAX } else { 1 });
    for groups in found.take_while(|_| meter::spend(4)) {
        let whole = groups.get(0).map_or(copied..copied, |whole| whole.range());
        parts.extend((wanted != Wanted::Matches).then(|| Val::text(&subject[copied..whole.start])));
        copied = whole.end;
        let group = |(group, name): (Option<regex_lite::Match<'_>>, Option<&str>)| {
            Val::map(vec![
                (Val::text("offset"), Val::Number(group.map_or(-1.0, |it| it.start() as f64))),
                (Val::text("length"), group.map_or(0, |it| it.len()).into()),
                (Val::text("string"), group.map(|it| Val::text(it.as_str())).unwrap_or_default()),
                (Val::text("name"), name.map(Val::text).unwrap_or_default()),
            ])
        };
        parts.extend(
            (wanted != Wanted::Gaps).then(|| groups.iter().zip(regex.capture_names()).map(group).collect::<Val>()),
        );
    }
    parts.extend((wanted != Wanted::Matches).then(|| Val::text(&subject[copied..])));
    Ok(Val::list(parts))
}
