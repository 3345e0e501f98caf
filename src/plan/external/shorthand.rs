//! The structured values of the AWS CLI: JSON, or its shorthand, such as `a=[{b=c}],d=e,f`.

use serde_json::{Map, Value};

const DEEPEST: usize = 8;

pub(super) fn parse(text: &str) -> Option<Value> {
    let mut reader = Reader { rest: text.trim() };
    if reader.rest.starts_with(['{', '[']) {
        return serde_json::from_str(text).ok();
    }
    let value = reader.fields(0)?;
    reader.rest.is_empty().then_some(value)
}

/// The text that is still to be read.
struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, ends: &[char]) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken.trim()
    }

    fn fields(&mut self, depth: usize) -> Option<Value> {
        let mut fields = Map::new();
        let mut last = None;
        loop {
            let word = self.until(&['=', ',', '}', ']']).trim_matches(['"', '\'']);
            if self.eat('=') {
                fields.insert(word.to_owned(), self.value(depth + 1)?);
                last = Some(word);
            } else if !word.is_empty() {
                // A list may go without its brackets.
                let held = fields.get_mut(last?)?;
                match held {
                    Value::Array(items) => items.push(word.into()),
                    first => *first = Value::Array(vec![first.take(), word.into()]),
                }
            }
            if !self.eat(',') {
                return Some(Value::Object(fields));
            }
        }
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > DEEPEST {
            return None;
        }
        if self.eat('{') {
            let fields = self.fields(depth)?;
            return self.eat('}').then_some(fields);
        }
        if self.eat('[') {
            let mut items = Vec::new();
            while !self.eat(']') {
                if !items.is_empty() && !self.eat(',') {
                    return None;
                }
                items.push(self.value(depth + 1)?);
            }
            return Some(Value::Array(items));
        }
        Some(self.until(&[',', '}', ']']).trim_matches(['"', '\'']).into())
    }
}
