mod faults;
mod oracle;
mod random;
mod respelling;
mod tuned;

use super::Rule;

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}
