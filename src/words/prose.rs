//! Running text, as explanations and proofs are written.

use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 78;
const INDENT: &str = "    ";

/// An explanation or a proof. It displays as a terminal would show it.
///
/// ```
/// use oyun::{Block, Budget, Lang, josephus::Circle};
///
/// let why = Circle::new(103, 2)?.explain(Lang::En, &Budget::default())?;
/// let is_the_sum = |block: &Block| matches!(block, Block::Figure(sum) if sum.contains("2·39 + 1 = 79"));
/// assert!(why.blocks().iter().any(is_the_sum));
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub(crate) Vec<Block>);

/// One part of an explanation. Its text has no markup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// The title of what follows.
    Heading(String),
    /// Running text, on one line.
    Paragraph(String),
    /// Lines that keep their layout: formulas, boards, small tables.
    Figure(String),
}

impl std::fmt::Display for Prose {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.to_text())
    }
}

impl Prose {
    /// Its parts, in order.
    pub fn blocks(&self) -> &[Block] {
        &self.0
    }

    /// One paragraph.
    pub(crate) fn of(text: String) -> Self {
        Self(vec![Block::Paragraph(text)])
    }

    /// From the little Markdown that [`Prose::push`] takes.
    pub(crate) fn parse(text: &str) -> Self {
        let mut prose = Self::default();
        prose.push(text);
        prose
    }

    /// Appends blocks, written in a little of Markdown: blank lines part them, `#` opens a heading,
    /// and four spaces open each line of a figure. A figure that follows a figure in an earlier call continues it.
    pub(crate) fn push(&mut self, text: &str) {
        let lines: Vec<&str> = text.lines().collect();
        let blocks = lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty());
        for (index, block) in blocks.enumerate() {
            match (Block::parse(block), self.0.last_mut()) {
                (Block::Figure(more), Some(Block::Figure(figure))) if index == 0 => {
                    figure.push('\n');
                    figure.push_str(&more);
                }
                (block, _) => self.0.push(block),
            }
        }
    }

    /// Set for a terminal.
    pub(crate) fn to_text(&self) -> String {
        self.set(wrap)
    }

    /// A paragraph to a line, for a page that breaks its own lines.
    pub(crate) fn to_unwrapped(&self) -> String {
        self.set(str::to_owned)
    }

    fn set(&self, wrap: fn(&str) -> String) -> String {
        let blocks = self.0.iter().map(|block| match block {
            Block::Heading(text) => format!("{text}\n{}", "-".repeat(text.width())),
            Block::Paragraph(text) => wrap(text),
            Block::Figure(text) => {
                format!("{INDENT}{}", text.replace('\n', &format!("\n{INDENT}")))
            }
        });
        blocks.collect::<Vec<_>>().join("\n\n")
    }
}

impl Block {
    fn parse(lines: &[&str]) -> Self {
        let figure: Option<Vec<_>> = lines.iter().map(|line| line.strip_prefix(INDENT)).collect();
        if let Some(figure) = figure {
            return Self::Figure(figure.join("\n"));
        }
        let text = lines.join(" ");
        match text.strip_prefix('#') {
            Some(heading) => Self::Heading(heading.trim_start_matches(['#', ' ']).to_owned()),
            None => Self::Paragraph(text),
        }
    }
}

/// Breaks a paragraph into lines at its spaces.
pub(crate) fn wrap(text: &str) -> String {
    wrap_to(text, WIDTH)
}

pub(crate) fn wrap_to(text: &str, width: usize) -> String {
    let mut wrapped = String::with_capacity(text.len());
    let mut column = 0;
    for word in unbreakable(text) {
        if column > 0 {
            let fits = column + 1 + word.width() <= width;
            wrapped.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        wrapped.push_str(&word);
        column += word.width();
    }
    wrapped
}

/// The words of a paragraph, where a short formula such as `40 − 16 = 24` counts as one.
fn unbreakable(text: &str) -> Vec<String> {
    let is_sign = |word: &str| ["=", "+", "−", "·", "<", ">", "≤", "≥"].contains(&word);
    let (mut words, mut follows_sign) = (Vec::<String>::new(), false);
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last)
                if (follows_sign || is_sign(word)) && last.len() + word.len() < WIDTH / 2 =>
            {
                last.extend([" ", word]);
            }
            _ => words.push(word.to_owned()),
        }
        follows_sign = is_sign(word);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_paragraphs_and_figures_are_told_apart() {
        let page = "\r\n## Claim\r\n\r\nOne\r\ntwo.\r\n\r\n    a\r\n     b\r\n";
        assert_eq!(Prose::parse(page).to_text(), "Claim\n-----\n\nOne two.\n\n    a\n     b");
    }

    #[test]
    fn paragraphs_wrap_at_spaces() {
        let lines: Vec<usize> =
            wrap(&"çember ".repeat(12)).lines().map(|line| line.width()).collect();
        assert_eq!(lines, [76, 6]);
        assert!(wrap(&("x ".repeat(36) + "40 − 16 = 24")).ends_with("x\n40 − 16 = 24"));
    }
}
