//! The big-integer library panics when it gets no memory. Here that ends as any limit does.

use std::io::Write;

use crate::Lang;

/// What `dashu` panics with.
const MESSAGES: [&str; 2] = ["out of memory", "try to allocate too much memory"];

/// From now on, such a panic ends the program with a clear message and `status`.
pub(super) fn end_clearly(lang: Lang, status: u8) {
    // Worded now, since there may be no memory for it then.
    let message = format!("oyun: {}\n", lang.say(&say!(cli_out_of_memory)));
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.payload().downcast_ref::<&str>().is_some_and(|text| MESSAGES.contains(text)) {
            let _ = std::io::stderr().write_all(message.as_bytes());
            std::process::exit(status.into());
        }
        usual(panic);
    }));
}
