//! What can go wrong, as data. Each layer and each game declares its own faults.

mod amount;
mod convert;
mod limit;
mod say;
mod system;
mod value;

use std::any::Any;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

pub(crate) use amount::{UNITS_PER_SECOND, memory};
pub(crate) use limit::{Cancelled, Limit, Things};
pub(crate) use say::meant;
pub(crate) use system::{Cause, OutputFault};
pub(crate) use value::{ValueFault, at_least, closest, not_among, within};

use crate::Lang;
use crate::words::{Reader, Say};

/// The result of anything that can fail in this crate.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a question got no answer. It displays in English; [`Error::message`] takes a language.
#[derive(Clone, Debug)]
pub struct Error(Box<(Option<&'static str>, Arc<dyn Fault>)>);

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The question makes no sense as it stands.
    BadInput,
    /// The question is valid, but past the [`Budget`](crate::Budget) or a fixed limit.
    OverLimit,
    /// The budget's watcher stopped the work.
    Cancelled,
}

/// A cause of failure that can be said in every language. It converts into an [`Error`].
pub(crate) trait Fault: Say + Comparable + fmt::Debug + Send + Sync + RefUnwindSafe {
    fn kind(&self) -> ErrorKind {
        ErrorKind::BadInput
    }

    /// Whether a table must end here, where other faults cost only their own row.
    fn stops_everything(&self) -> bool {
        false
    }

    fn is_lifted_by_force(&self) -> bool {
        false
    }

    /// The length of the numbers in its message, which take time to shorten.
    fn bits(&self) -> usize {
        0
    }

    /// The argument at fault, where only the user's own text names it.
    fn field(&self) -> Option<&str> {
        None
    }
}

/// Lets faults of different types be compared.
pub(crate) trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Error {
    /// Whether the input was bad, a limit was passed, or the work was cancelled.
    pub fn kind(&self) -> ErrorKind {
        self.fault().kind()
    }

    /// The argument at fault, named as in a JSON question, if one can be singled out.
    pub fn field(&self) -> Option<&str> {
        self.fault().field().or(self.0.0)
    }

    /// The cause, and what would work, in a sentence or two.
    pub fn message(&self, lang: Lang) -> String {
        Reader::program(lang).say(self)
    }

    pub(crate) fn stops_everything(&self) -> bool {
        self.fault().stops_everything()
    }

    pub(crate) fn bits(&self) -> usize {
        self.fault().bits()
    }

    pub(crate) fn is_lifted_by_force(&self) -> bool {
        self.fault().is_lifted_by_force()
    }

    pub(crate) fn fault(&self) -> &dyn Fault {
        &*self.0.1
    }

    /// The fault, if it is of this type.
    pub(crate) fn downcast<F: Fault>(&self) -> Option<&F> {
        (self.fault() as &dyn Any).downcast_ref()
    }

    /// Blames `field`, in place of any named before.
    pub(crate) fn at(mut self, field: &'static str) -> Self {
        self.0.0 = Some(field);
        self
    }
}

#[doc(hidden)]
impl<F: Fault> From<F> for Error {
    #[cold]
    #[inline(never)]
    fn from(fault: F) -> Self {
        Self(Box::new((None, Arc::new(fault))))
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.0.0 == other.0.0 && self.fault().equals(other.fault())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
