//! Decodes one piece, knowing nothing of the others, so that pieces can be decoded on any thread.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::{LIST_CUT_SHORT, excerpt, too_deep};
use super::piece::{Format, Piece, Role};
use super::{InputError, Result, bundle, limits, unread};
use crate::model::decode::{self, DecodeError, Decoded, Header, ObjectType, Outline, Sharing, Step};
use crate::model::{Kind, Millis, Version};

/// Everything that reading can come upon.
pub(super) enum Found {
    /// What follows comes from this path of the command line.
    Root(String),
    /// What follows comes from this file.
    File(Arc<str>),
    /// Why the current file was not read.
    Unusable(&'static str),
    Object(Decoded),
    /// An object of a kind that the model does not hold, and its latest timestamp.
    Unknown(ObjectType, Option<Millis>),
    /// An item that takes its kind from its list, whose end is still to come.
    Deferred(Box<Piece>),
    /// The end of a list, with the type of its items if it gives one.
    List(Option<ObjectType>),
    /// A document that is no object.
    Other,
    /// A document that is no object, and is a sign of damage if the file holds objects too.
    Fragment(Box<InputError>),
    Collected(Kind),
    Version(Version),
    CapturedAt(Millis),
    /// A moment that had passed when the dump was made.
    Seen(Millis),
    Gap(String),
    /// A file that is named after this kind was of no use. That is a gap unless the kind comes from elsewhere.
    Unread(Kind, String),
}

impl Found {
    pub fn gap(origin: &str, what: String) -> Self {
        Self::Gap(excerpt(&format!("{origin}: {what}")))
    }
}

/// What is known of the list that a value is in.
#[derive(Clone, Copy)]
pub(super) enum Within {
    Nothing,
    ListToCome,
    List(Option<ObjectType>),
}

pub(super) fn read_piece(piece: &Piece, within: Within, sharing: &Sharing, found: &mut Vec<Found>) -> Result<()> {
    let mut reading = Reading { piece, sharing, place: Vec::new(), found };
    reading.value(&piece.json()?, within).map_err(|error| piece.error(&reading.place, &error))
}

#[derive(Deserialize)]
struct List<'a> {
    #[serde(borrow)]
    items: Option<&'a RawValue>,
    #[serde(default)]
    metadata: Value,
}

struct Reading<'a> {
    piece: &'a Piece,
    sharing: &'a Sharing,
    /// The way from the top of the piece to the value in hand. An error leaves it at the fault.
    place: Vec<Step>,
    found: &'a mut Vec<Found>,
}

impl Reading<'_> {
    fn value(&mut self, json: &str, within: Within) -> Result<(), DecodeError> {
        match json.as_bytes().first() {
            _ if self.place.len() > limits::NESTING_DEPTH => return Err(DecodeError::new(too_deep())),
            Some(b'{') => self.mapping(json, within)?,
            Some(b'[') if matches!(within, Within::Nothing) => {
                self.items(json, Within::List(None))?;
                self.found.push(Found::List(None));
            }
            Some(b'[') => self.items(json, within)?,
            Some(b'n') => {}
            _ => self.fragment(&DecodeError::new(format!("expected a Kubernetes object, found {json}"))),
        }
        Ok(())
    }

    fn items(&mut self, json: &str, within: Within) -> Result<(), DecodeError> {
        for (index, item) in serde_json::from_str::<Vec<&RawValue>>(json)?.into_iter().enumerate() {
            self.place.push(Step::Index(index));
            self.value(item.get(), within)?;
            self.place.pop();
        }
        Ok(())
    }

    fn mapping(&mut self, json: &str, within: Within) -> Result<(), DecodeError> {
        let header = Header::read(json)?;
        match header.object_type() {
            _ if header.has_items => self.list(json, &header),
            Some(list) if is_modelled_list(list) => Err(DecodeError::new("a list has no items: it is truncated")),
            Some(object_type) => self.object(json, object_type),
            None => self.without_kind(json, &header, within),
        }
    }

    fn list(&mut self, json: &str, header: &Header) -> Result<(), DecodeError> {
        // kubectl prints the kind after the items, and YAML has no closing bracket to miss.
        let is_cut =
            header.kind.map_or(header.api_version.is_some(), |kind| ["L", "Li", "Lis"].contains(&kind.as_str()));
        if self.piece.format == Format::Yaml && is_cut {
            return Err(DecodeError::new(LIST_CUT_SHORT));
        }
        let list: List = serde_json::from_str(json)?;
        let item_type = header.object_type().and_then(ObjectType::item_type);
        if let Some(items) = list.items {
            self.place.push(Step::Key("items".into()));
            self.items(items.get(), Within::List(item_type))?;
            self.place.pop();
        }
        if header.object_type().is_none_or(is_modelled_list) {
            self.found.extend(bundle::list_records(&list.metadata, &self.piece.origin)?);
        }
        self.found.extend(item_type.and_then(|items| items.modelled().ok()?).map(Found::Collected));
        // A list within an item must not pass for the end of the list that holds the item.
        if self.piece.role == Role::Document && self.place.is_empty() {
            self.found.push(Found::List(item_type));
        }
        Ok(())
    }

    fn object(&mut self, json: &str, object_type: ObjectType) -> Result<(), DecodeError> {
        let found = match decode::from_json(json, object_type, self.sharing)? {
            Some(decoded) => Found::Object(decoded),
            None => {
                let latest = Outline::read(json)?.latest();
                bundle::object_record(object_type, json, &self.piece.origin)
                    .unwrap_or(Found::Unknown(object_type, latest))
            }
        };
        self.found.push(found);
        Ok(())
    }

    fn without_kind(&mut self, json: &str, header: &Header, within: Within) -> Result<(), DecodeError> {
        if let Within::List(Some(item_type)) = within {
            return self.object(json, item_type);
        }
        if header.api_version.is_some_and(|version| version.starts_with("rehearse/")) {
            self.fragment(&DecodeError::new("this is a scenario, not a cluster's objects; name it without -f"));
            return Ok(());
        }
        let outline = Outline::read(json)?;
        let evident = outline.evident_type();
        if evident.is_none() && matches!(within, Within::ListToCome) && self.is_whole_item() {
            self.found.push(Found::Deferred(Box::new(self.piece.clone())));
        } else if let Some(guess) = evident.or_else(|| outline.likely_type(json)) {
            self.object(json, ObjectType { api_version: header.api_version.unwrap_or(guess.api_version), ..guess })?;
        } else if outline.is_named() && outline.has_spec() && header.api_version.is_none() {
            let what = "holds objects that state no kind and whose kind cannot be told";
            self.found.push(Found::gap(&self.piece.origin, what.into()));
        } else if outline.is_named() && header.api_version.is_some() {
            return Err(DecodeError::missing("kind"));
        } else if header.api_version.is_some() || outline.has_spec() {
            self.fragment(&DecodeError::missing("kind"));
        } else {
            let document = serde_json::from_str(json)?;
            self.found.extend(unread::wrapper(&document, &self.piece.origin));
            self.found.push(bundle::version_record(&document).unwrap_or(Found::Other));
        }
        Ok(())
    }

    fn is_whole_item(&self) -> bool {
        self.place.len() == usize::from(self.piece.format == Format::Yaml)
    }

    fn fragment(&mut self, error: &DecodeError) {
        // Finding the line takes a parse, and only the first fragment is ever reported.
        if !self
            .found
            .iter()
            .rev()
            .any(|found| matches!(found, Found::Fragment(held) if *held.origin == *self.piece.origin))
        {
            self.found.push(Found::Fragment(Box::new(self.piece.error(&self.place, error))));
        }
    }
}

fn is_modelled_list(list: ObjectType) -> bool {
    list.kind == "List" || list.item_type().is_some_and(|items| matches!(items.modelled(), Ok(Some(_))))
}
