//! Strict JSON: every value knows its path, and no key is dropped in silence.

use std::{cell::Cell, collections::BTreeSet, fmt};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::error::{Error, excerpt, within};
use crate::limits::{MAX_FILE_BYTES, MAX_PATH_BYTES};

pub(crate) fn parse(text: &str) -> Result<Value, Error> {
    within(text.len(), MAX_FILE_BYTES, "the number of bytes in the file")?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let syntax = |error: serde_json::Error| Error::Syntax(error.to_string());
    let refusal = Cell::new(None);
    UniqueKeys { path: "$".into(), refusal: &refusal }
        .deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| refusal.take().unwrap_or_else(|| syntax(error)))?;
    serde_json::from_str(text).map_err(syntax)
}

fn member_path(path: &str, key: &str) -> String {
    format!("{path}.{}", excerpt(key).escape_debug())
}

/// A pass that looks for repeated keys, of which [`Value`] would keep only the last.
struct UniqueKeys<'a> {
    path: String,
    refusal: &'a Cell<Option<Error>>,
}

impl UniqueKeys<'_> {
    /// Stops the parser, keeping the typed error that its own error cannot carry.
    fn refuse<E: de::Error>(&self, error: Error) -> E {
        self.refusal.set(Some(error));
        E::custom("refused")
    }
}

impl<'de> DeserializeSeed<'de> for UniqueKeys<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if let Err(error) = within(self.path.len(), MAX_PATH_BYTES, "the length of a JSON path") {
            return Err(self.refuse(error));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for UniqueKeys<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        for i in 0usize.. {
            let path = format!("{}[{i}]", self.path);
            if items.next_element_seed(UniqueKeys { path, ..self })?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let mut seen = BTreeSet::new();
        while let Some(key) = members.next_key::<String>()? {
            if !seen.insert(key.clone()) {
                let (path, key) = (self.path.clone(), excerpt(&key));
                return Err(self.refuse(Error::DuplicateKey { path, key }));
            }
            members.next_value_seed(UniqueKeys { path: member_path(&self.path, &key), ..self })?;
        }
        Ok(())
    }
}

/// A value and where it is.
pub(crate) struct Node<'a> {
    pub value: &'a Value,
    path: String,
}

impl<'a> Node<'a> {
    pub(crate) fn root(value: &'a Value) -> Self {
        Self { value, path: "$".into() }
    }

    pub(crate) fn error(&self, reason: impl Into<String>) -> Error {
        Error::Value { path: self.path.clone(), reason: reason.into() }
    }

    pub(crate) fn require(&self, holds: bool, reason: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(self.error(reason)) }
    }

    /// Gives this path to an error that has none.
    pub(crate) fn locate(&self, error: Error) -> Error {
        match error {
            Error::Limit { what, limit } => {
                Error::Limit { what: format!("{}: {what}", self.path), limit }
            }
            other => self.error(other.to_string()),
        }
    }

    fn members(&self) -> Result<&'a Map<String, Value>, Error> {
        self.value.as_object().ok_or_else(|| self.error("expected an object"))
    }

    /// Checks that this is an object with no key outside `known`.
    pub(crate) fn only(&self, known: &[&str]) -> Result<(), Error> {
        match self.members()?.keys().find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(Error::UnknownKey { path: self.path.clone(), key: excerpt(key) }),
            None => Ok(()),
        }
    }

    pub(crate) fn get(&self, key: &str) -> Result<Self, Error> {
        match self.members()?.get(key) {
            Some(value) => Ok(Self { value, path: member_path(&self.path, key) }),
            None => Err(Error::MissingKey { path: self.path.clone(), key: key.into() }),
        }
    }

    pub(crate) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.members()?.contains_key(key).then(|| read(&self.get(key)?)).transpose()
    }

    /// Reads every member of an object whose keys are free.
    pub(crate) fn entries<T>(
        &self,
        read: impl Fn(&Self) -> Result<T, Error>,
    ) -> Result<Vec<(String, T)>, Error> {
        self.members()?.keys().map(|key| Ok((key.clone(), read(&self.get(key)?)?))).collect()
    }

    pub(crate) fn list<T>(
        &self,
        mut read: impl FnMut(&Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let items = self.value.as_array().ok_or_else(|| self.error("expected an array"))?;
        let items = items.iter().enumerate();
        items.map(|(i, value)| read(&Self { value, path: format!("{}[{i}]", self.path) })).collect()
    }

    pub(crate) fn text(&self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.error("expected a string"))
    }

    /// Checks a bare number that repeats what the rest of the file implies.
    pub(crate) fn equals(&self, expected: usize) -> Result<(), Error> {
        self.require(
            self.value.as_u64() == Some(expected as u64),
            &format!("expected the number {expected}"),
        )
    }
}
