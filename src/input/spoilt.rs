//! Recognises a cell that a spreadsheet has changed, or has not worked out.

use crate::words::Text;
use crate::words::shorten::quoted;

/// It stands for a workbook's formula that has no stored value.
pub(crate) const NO_VALUE: &str = "#UNCALCULATED!";
/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: usize = 15;
/// Fewer zeros than this after those digits may be chance.
const TELLING_ZEROS: usize = 6;
/// Programs round to this many decimals or more; people write fewer.
const TELLING_DECIMALS: usize = 5;

/// What seems to have happened to a cell that should hold a whole number.
#[inline]
pub(crate) fn spoilt(cell: &str) -> Option<Text> {
    if cell.len() < DIGITS_KEPT + TELLING_ZEROS && is_digits(cell) {
        None
    } else if is_rounded(cell) {
        Some(say!(cell_rounded, cell = quoted(cell)))
    } else {
        is_date(cell).then(|| say!(cell_date, cell = quoted(cell)))
    }
}

#[inline]
fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it has what a spreadsheet shows for a formula that failed, as `#N/A` or `#REF!`.
pub(super) fn is_an_error(text: &str) -> bool {
    let is_a_code =
        |code: &str| code.starts_with(char::is_uppercase) && !code.contains(char::is_lowercase);
    text.split(' ').filter_map(|word| word.strip_prefix('#')).any(is_a_code)
}

/// People write `1e9`; spreadsheets write `1.23457E+11`, or pad what they kept with zeros.
fn is_rounded(cell: &str) -> bool {
    let Some((front, power)) = cell.split_once(['E', 'e']) else {
        let kept = cell.trim_end_matches('0').len();
        return (DIGITS_KEPT - 1..=DIGITS_KEPT).contains(&kept) && is_digits(cell);
    };
    let decimals = front.split_once(['.', ',']).map_or(0, |(_, decimals)| decimals.len());
    front.split(['.', ',']).all(is_digits)
        && power.parse().is_ok_and(|power: usize| power > decimals)
        && (cell.contains("E+") || decimals >= TELLING_DECIMALS)
}

/// `2026-01-05`, `2026-01`, `1/5/26`, `05.01.2026` or `5-Jan`, with or without a time.
pub(crate) fn is_date(cell: &str) -> bool {
    let day = cell.split([' ', 'T']).next().unwrap_or(cell);
    let is_small = |part: &str| part.len() < 3 && matches!(part.parse(), Ok(1..=31_u8));
    let is_padded = |part: &str| is_small(part) && part.starts_with('0');
    let is_year = |part: &str| matches!(part.parse(), Ok(1899..=2199_u16));
    let is_month = |part: &str| {
        part.chars().count() == 3
            && part.starts_with(char::is_uppercase)
            && part.chars().skip(1).all(char::is_lowercase)
    };
    ['-', '/', '.'].into_iter().any(|mark| match day.splitn(4, mark).collect::<Vec<_>>()[..] {
        [first, middle, last] if is_small(middle) || is_month(middle) => {
            let is_no_sum =
                mark != '-' || is_month(middle) || [first, middle, last].into_iter().any(is_padded);
            let is_short_year = last.len() == 2 && is_digits(last) && is_no_sum;
            is_year(first) && is_small(last) || is_small(first) && (is_year(last) || is_short_year)
        }
        [first, last] if mark != '.' && is_padded(last) => is_year(first) || is_small(first),
        [first, last] => is_small(first) && is_month(last) || is_month(first) && is_digits(last),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_what_a_spreadsheet_wrote_from_what_a_person_did() {
        for cell in ["1.23457E+11", "1,2E+29", "1E+18", "1.234568e+11", "123456789012346000000000"]
        {
            assert!(is_rounded(cell), "{cell}");
        }
        for cell in ["2026-01-05", "2026-01", "1/5/26", "30-01-12", "05.01.2026", "5-Jan", "3.Şub"]
        {
            assert!(is_date(cell) && is_date(&format!("{cell} 00:00")), "{cell}");
        }
        let round = format!("1{}", "0".repeat(30));
        for cell in ["1e9", "1e+05", "1.5e3", "1.25E+2", "30-10-12", "2026-1", "1.000.000", &round]
        {
            assert_eq!(spoilt(cell), None, "{cell}");
        }
    }
}
