//! Records as JSON, for the store and for requests. It spares the build serde's derive macros.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Ground;
use crate::{Error, Result};

pub(crate) trait Json: Sized {
    fn read(value: &Value) -> Result<Self>;
    fn written(&self) -> Value;
}

pub(crate) fn read<T: Json>(text: &str) -> Result<T> {
    T::read(&serde_json::from_str(text).map_err(|_| misshapen())?)
}

pub(super) fn misshapen() -> Error {
    Ground::Invalid.because(say!(class_misshapen))
}

/// Declares a struct that is an object in JSON. A field that is left out has its default, so one
/// can be added without a new format.
macro_rules! record {
    ($(#[$about:meta])* $seen:vis struct $name:ident {
        $($(#[$note:meta])* $open:vis $field:ident: $kind:ty,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Default)]
        $seen struct $name {
            $($(#[$note])* $open $field: $kind,)*
        }

        impl $crate::class::Json for $name {
            fn read(value: &serde_json::Value) -> $crate::Result<Self> {
                let given = value.as_object().ok_or_else($crate::class::json::misshapen)?;
                let mut record = Self::default();
                $(if let Some(value) = given.get(stringify!($field)) {
                    let read = $crate::class::Json::read(value);
                    record.$field = read.map_err(|error| error.at(stringify!($field)))?;
                })*
                Ok(record)
            }

            fn written(&self) -> serde_json::Value {
                let mut fields = serde_json::Map::new();
                $(fields.insert(stringify!($field).into(), $crate::class::Json::written(&self.$field));)*
                fields.into()
            }
        }
    };
}

pub(super) use record;

macro_rules! plain {
    ($($kind:ty: $read:expr;)*) => {
        $(impl Json for $kind {
            fn read(value: &Value) -> Result<Self> {
                $read(value).ok_or_else(misshapen)
            }

            fn written(&self) -> Value {
                self.to_owned().into()
            }
        })*
    };
}

plain! {
    bool: Value::as_bool;
    u64: Value::as_u64;
    String: |value| Value::as_str(value).map(String::from);
}

impl<T: Json> Json for Option<T> {
    fn read(value: &Value) -> Result<Self> {
        (!value.is_null()).then(|| T::read(value)).transpose()
    }

    fn written(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::written)
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(value: &Value) -> Result<Self> {
        value.as_array().ok_or_else(misshapen)?.iter().map(T::read).collect()
    }

    fn written(&self) -> Value {
        self.iter().map(T::written).collect()
    }
}

impl<T: Json> Json for BTreeMap<String, T> {
    fn read(value: &Value) -> Result<Self> {
        let given = value.as_object().ok_or_else(misshapen)?;
        given.iter().map(|(name, value)| Ok((name.clone(), T::read(value)?))).collect()
    }

    fn written(&self) -> Value {
        self.iter().map(|(name, value)| (name.clone(), value.written())).collect()
    }
}
