//! The languages: one for each folder under `locales/`.

/// The language's own thousands separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grouping {
    /// English: 1,000.
    Comma,
    /// Turkish: 1.000.
    Dot,
}

macro_rules! languages {
    ($english:ident $first:literal, $($lang:ident $code:literal,)*) => {
        /// A language that answers and errors can be worded in.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Lang {
            /// English.
            #[default]
            $english,
            $(#[doc = concat!("The language whose code is `", $code, "`.")] $lang,)*
        }

        impl Lang {
            pub(crate) const ALL: &[Self] = &[Self::$english, $(Self::$lang),*];
            pub(crate) const CODES: &[&str] = &[$first, $($code),*];
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Lang {
    pub(crate) fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    pub(crate) fn grouping(self) -> Grouping {
        if phrase!(thousands_separator).words(self) == "." {
            Grouping::Dot
        } else {
            Grouping::Comma
        }
    }
}
