//! The sums and small tables of an explanation.

use super::theory::reasons::{Chain, Step, Working};
use crate::words::{Say, Text};
use crate::{Int, Winner};

/// "21 − 2·9 = 3". It is for short numbers.
pub(super) fn subtraction(step: &Step) -> String {
    let Step { large, times, small, rest, .. } = step;
    let times = if *times == 1 { String::new() } else { format!("{times}·") };
    format!("{large} − {times}{small} = {rest}")
}

/// " (30 ÷ 21 = 1.428…)", unless the numbers are too long to write out.
pub(super) fn ratio_in_brackets(a: &Int, b: &Int) -> Option<Text> {
    let (small, large) = (a.min(b), a.max(b));
    let opening = format!(" ({} ÷ {small} = ", large.to_u64()?);
    Some(Text::joined([opening.say(), decimal(small, large, 3), ")".say()], ""))
}

/// The ratio to so many places, rounded down.
fn decimal(small: &Int, large: &Int, places: usize) -> Text {
    let unit = Int::from(10).pow(places as u32);
    let (scaled, rest) = (large * &unit).div_rem(small);
    let (whole, fraction) = (&scaled / &unit, format!("{:0places$}", &scaled % &unit));
    match (rest.is_zero(), fraction.trim_end_matches('0')) {
        (true, "") => whole.say(),
        (true, fraction) => say!(euclid_decimal, whole, fraction),
        (false, _) => say!(euclid_decimal, whole, fraction = format!("{fraction}…")),
    }
}

/// The golden ratio test.
pub(super) fn golden_test(small: &Int, large: &Int, working: &Working) -> Text {
    let (square, bound) = match working {
        Working::Both { square, bound } => (square, bound),
        Working::Excess(excess) => {
            let lines = [
                ("    a   =", small.say()),
                ("    b   =", large.say()),
                ("    b/a =", decimal(small, large, 12)),
                ("    φ   =", say!(euclid_decimal, whole = 1, fraction = "618033988749…")),
                ("    b² − (ab + a²) =", excess.say()),
            ];
            return Text::joined(
                lines.map(|(name, value)| Text::joined([name.say(), value], " ")),
                "\n",
            );
        }
    };
    let squares = format!(
        "\n    b²      = {large}² = {square}\n    ab + a² = {small}·{large} + {small}² = {bound}"
    );
    let quotient = format!("    b/a     = {large}/{small} = ");
    Text::joined([quotient.say(), decimal(small, large, 3), squares.say()], "")
}

/// One move of the perfect game, with who makes it and how many there were to choose from.
pub(super) fn game_line(turn: usize, step: &Step) -> Text {
    let choice = match step.choices.to_u64() {
        Some(1) => say!(euclid_why_forced),
        Some(choices @ ..1000) => say!(euclid_why_choices, choices),
        _ => say!(euclid_why_many_choices),
    };
    let cells = [Winner::first_if(turn % 2 == 1).say(), step.say(), choice];
    Text::laid_out(move |reader| {
        let widths = [Winner::First, Winner::Second].map(|who| reader.say(&who).chars().count());
        let width = widths[0].max(widths[1]);
        let [mover, step, choice] = cells.each_ref().map(|cell| reader.say(cell));
        format!("    {turn:>2}. {mover:width$}  {step:15}  {choice}")
    })
}

/// A chain as two rows with their columns aligned, each on a new line after its heading.
pub(super) fn chain_rows(chain: &Chain) -> Text {
    if chain.links.is_empty() {
        return "".say();
    }
    let (mut moves, mut values) = (String::new(), String::new());
    for (count, value) in &chain.links {
        let width = count.to_string().len();
        moves += &format!("  {count}");
        values += &format!("  {value:>width$}");
    }
    let end = if chain.complete { "0" } else { "…" };
    Text::laid_out(move |reader| {
        let row = |heading, cells| format!("\n        {:7}{cells}  {end}", reader.say(&heading));
        row(say!(euclid_why_row_moves), &moves) + &row(say!(euclid_why_row_values), &values)
    })
}

/// "5 ⊕ 3 = 6", and under it the same in binary. The values must be machine words.
pub(super) fn nim_sum(values: &[Int], total: &Int) -> String {
    let line = |write: &dyn Fn(&Int) -> String| {
        let terms: Vec<_> = values.iter().map(write).collect();
        format!("    {} = {}", terms.join(" ⊕ "), write(total))
    };
    if values.iter().all(|value| *value <= 1) {
        return line(&Int::to_string);
    }
    format!("{}\n{}", line(&Int::to_string), line(&|value| format!("{:b}₂", value.magnitude())))
}
