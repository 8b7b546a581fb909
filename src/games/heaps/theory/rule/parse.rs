//! Reads a written rule. Its own signs and words are found here; the rest goes to the formulas.

use std::ops::Range;

use super::alternative::Alternative;
use super::form::{K, ONE, VARIABLES};
use crate::games::heaps::theory::faults::{Flaw, HeapsFault};
use crate::number::{Binary, Comparison, Formula, Node, Tree, Use};
use crate::order::Order;
use crate::{Error, Result};

/// The most numbers in a position.
pub(crate) const MOST_NUMBERS: usize = 4;
const MOST_CHARACTERS: usize = 2000;

type Span = Range<usize>;

struct Reader<'a> {
    text: &'a str,
    /// The count of numbers in the first position, once it has been read.
    width: Option<usize>,
}

/// The alternatives, and the count of numbers in a position.
pub(super) fn parse(text: &str) -> Result<(Vec<Alternative>, usize)> {
    if text.chars().count() > MOST_CHARACTERS {
        return Err(HeapsFault::TooLong { most: MOST_CHARACTERS }.into());
    }
    let mut reader = Reader { text, width: None };
    let spans = reader.split(0..text.len(), &["|"]);
    if let Some((at, flaw)) = reader.other_notation(&spans) {
        return Err(reader.flaw(at, flaw));
    }
    let spans = spans.into_iter().map(|span| reader.moves(span)).collect::<Result<Vec<_>>>()?;
    let alternatives = spans.concat().into_iter().map(|span| reader.alternative(span));
    Ok((alternatives.collect::<Result<_>>()?, reader.width.unwrap_or(1)))
}

impl Reader<'_> {
    fn flaw(&self, at: usize, flaw: Flaw) -> Error {
        let place = self.text[..at].chars().count() + 1;
        HeapsFault::Syntax { text: self.text.to_owned(), place, flaw }.into()
    }

    /// Where `mark` stands outside brackets. A word must stand alone, and may be in either case.
    fn find(&self, span: &Span, mark: &str) -> Vec<usize> {
        let is_word = mark.starts_with(char::is_alphabetic);
        let (mut found, mut depth, mut free_from) = (Vec::new(), 0_usize, span.start);
        for (offset, c) in self.text[span.clone()].char_indices() {
            let (at, end) = (span.start + offset, span.start + offset + mark.len());
            match c {
                '(' => depth += 1,
                ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            let matches = end <= span.end
                && self.text.get(at..end).is_some_and(|here| here.eq_ignore_ascii_case(mark));
            let is_inside_a_word = || {
                self.text[..at].ends_with(char::is_alphabetic)
                    || self.text[end..].starts_with(char::is_alphabetic)
            };
            if depth == 0 && at >= free_from && matches && !(is_word && is_inside_a_word()) {
                found.push(at);
                free_from = end;
            }
        }
        found
    }

    /// The pieces between the places where one of `marks` stands.
    fn split(&self, span: Span, marks: &[&str]) -> Vec<Span> {
        let places = |mark: &&str| {
            self.find(&span, mark).into_iter().map(|at| at..at + mark.len()).collect::<Vec<_>>()
        };
        let mut cuts: Vec<_> = marks.iter().flat_map(places).collect();
        cuts.order_by_key(|cut| cut.start);
        let starts = [span.start].into_iter().chain(cuts.iter().map(|cut| cut.end));
        starts
            .zip(cuts.iter().map(|cut| cut.start).chain([span.end]))
            .map(|(start, end)| start..end)
            .collect()
    }

    fn has(&self, span: &Span, marks: &[&str]) -> bool {
        marks.iter().any(|mark| !self.find(span, mark).is_empty())
    }

    fn tree(&self, span: Span) -> Option<Tree> {
        Formula::parse(&self.text[span], &VARIABLES).ok().as_ref().map(Tree::of)
    }

    /// Finds a sign that has another meaning here than its writer gave it. `spans` are parted by `|`.
    fn other_notation(&self, spans: &[Span]) -> Option<(usize, Flaw)> {
        let (text, all) = (self.text, 0..self.text.len());
        let first = |mark| self.find(&all, mark).first().copied();
        let is_a_name =
            |span: &Span| ["a", "b", "c", "d", "n"].contains(&text[span.clone()].trim());
        let divides = spans.windows(2).find(|it| self.has(&it[0], &["where"]) && is_a_name(&it[1]));
        let is_a_list = text.chars().all(|c| c.is_ascii_digit() || ", ".contains(c));
        // Numbers that all follow from n alone are not one position.
        let head = self.split(spans[0].clone(), &["where", "for", "&"]).remove(0);
        let is_further =
            |word: &str| VARIABLES[1..K].iter().any(|it| word.eq_ignore_ascii_case(it));
        let are_moves = !text.split(|c: char| !c.is_alphabetic()).any(is_further)
            && self.split(head.clone(), &[","]).iter().all(|it| self.has(it, &["n"]));
        let comma = self.find(&head, ",").first().copied();
        (text.find("||").or(text.find("&&")).map(|at| (at, Flaw::DoubledSign)))
            .or(first(";").or(comma.filter(|_| are_moves)).map(|at| (at, Flaw::BetweenMoves)))
            .or(divides.map(|pair| (pair[0].end, Flaw::Divides)))
            .or(comma.filter(|_| is_a_list).map(|at| (at, Flaw::OnlyAmounts)))
    }

    /// Cuts at each `or` that stands between two moves, and not within a condition.
    fn moves(&self, span: Span) -> Result<Vec<Span>> {
        let mut pieces = self.split(span, &["or", "veya"]);
        let mut moves = vec![pieces.remove(0)];
        for piece in pieces {
            let (at, index) = (self.start(&piece), moves.len() - 1);
            let (before, tree) = (moves[index].clone(), self.tree(piece.clone()));
            let uses_position = tree.as_ref().is_some_and(|tree| tree.mentions(|index| index < K));
            if !self.has(&before, &["where"]) {
                // In "n-1 or 2" the 2 may be what is taken, or what is left.
                let head = self.split(piece.clone(), &["where", "for"]).remove(0);
                let is_constant =
                    self.tree(head.clone()).is_some_and(|head| !head.mentions(|_| true));
                if is_constant || tree.is_some() && !uses_position {
                    let amount = self.text[head].trim().to_owned();
                    return Err(self.flaw(at, Flaw::TakenOrLeft { amount }));
                }
            } else if !self.starts_a_move(&piece) {
                use Binary::{Add, Divide, FloorDivide, Multiply, Subtract};
                let is_arithmetic = |tree: Tree| {
                    matches!(
                        tree.root(),
                        Node::Binary(Add | Subtract | Multiply | Divide | FloorDivide, ..)
                    )
                };
                if !uses_position || !tree.is_some_and(is_arithmetic) {
                    moves[index].end = piece.end;
                    continue;
                }
                let last = self.split(before, &["where", "and", "ve", "or", "veya"]).pop();
                let last = last.and_then(|last| self.tree(last)).map(|tree| tree.root());
                if matches!(last, Some(Node::Binary(Binary::Compare(Comparison::Equal), ..))) {
                    let formula = self.text[piece].trim().to_owned();
                    return Err(self.flaw(at, Flaw::MoveOrValue { formula }));
                }
            }
            moves.push(piece);
        }
        Ok(moves)
    }

    /// Whether it begins with numbers, and goes on as only a move can.
    fn starts_a_move(&self, piece: &Span) -> bool {
        let parts = self.split(piece.clone(), &["where", "for", "&", ","]);
        let is_a_number = |part: Span| {
            Formula::parse(&self.text[part], &VARIABLES).is_ok_and(|first| !first.is_condition())
        };
        parts.len() > 1 && is_a_number(parts[0].clone())
    }

    /// What comes before and after `word`, which may stand there at most once.
    fn cut(&self, span: Span, word: &'static str) -> Result<(Span, Option<Span>)> {
        match self.find(&span, word)[..] {
            [] => Ok((span, None)),
            [at] => Ok((span.start..at, Some(at + word.len()..span.end))),
            [_, again, ..] => Err(self.flaw(again, Flaw::Twice { word })),
        }
    }

    fn alternative(&mut self, span: Span) -> Result<Alternative> {
        let (rest, condition) = self.cut(span.clone(), "where")?;
        if let Some(condition) = &condition {
            for (mark, flaw) in [
                ("for", Flaw::ForAfterWhere),
                ("in", Flaw::ForShape),
                ("&", Flaw::Joined),
                (",", Flaw::Joined),
            ] {
                if let Some(&at) = self.find(condition, mark).first() {
                    return Err(self.flaw(at, flaw));
                }
            }
        }
        let end = self.find(&rest, "for").first().copied().unwrap_or(rest.end);
        let (positions, ranges) = (rest.start..end, end..rest.end);
        let mut results = Vec::new();
        for position in self.split(positions, &["&"]) {
            let numbers = self.split(position.clone(), &[","]);
            if let Some(extra) = numbers.get(MOST_NUMBERS) {
                return Err(self.flaw(extra.start - 1, Flaw::TooWide { most: MOST_NUMBERS }));
            }
            let (given, first) = (numbers.len(), *self.width.get_or_insert(numbers.len()));
            if given != first && !self.text[position.clone()].trim().is_empty() {
                return Err(self.flaw(self.start(&position), Flaw::Uneven { given, first }));
            }
            for number in numbers {
                let around =
                    [&self.text[span.start..number.start], &self.text[number.end..span.end]];
                results.push(self.formula(number, Flaw::NoNumber)?.used_in_move(around)?);
            }
        }
        let mut choices = [None, None, None];
        if !ranges.is_empty() {
            // A second choice may follow a comma or "and", with or without a "for" of its own.
            let mut spans = self.split(ranges.clone(), &["for", ",", "and", "ve"]);
            spans.retain(|span| self.start(span) < span.end || span.end == ranges.end);
            spans.into_iter().try_for_each(|span| self.range(span, &mut choices))?;
        }
        let condition = condition
            .map(|span| self.formula(span, Flaw::NoCondition)?.used_as(Use::Condition))
            .transpose()?;
        Alternative::new(results, choices, condition)
    }

    /// Reads `k in X..Y` into the range of its choice.
    fn range(&self, span: Span, choices: &mut [Option<[Formula; 2]>; 3]) -> Result<()> {
        let malformed = || self.flaw(self.start(&span), Flaw::ForShape);
        let (name, Some(ends)) = self.cut(span.clone(), "in")? else { return Err(malformed()) };
        let (from, Some(to)) = self.cut(ends, "..")? else { return Err(malformed()) };
        let is_named =
            |&index: &usize| self.text[name.clone()].trim().eq_ignore_ascii_case(VARIABLES[index]);
        let variable = (K..ONE).find(is_named).ok_or_else(malformed)?;
        let name = VARIABLES[variable];
        if self.text[to.clone()].starts_with('.') {
            return Err(malformed());
        } else if choices[variable - K].is_some() {
            return Err(self.flaw(self.start(&span), Flaw::TwoRanges { name }));
        }
        let end = |span: Span| {
            let formula = self.formula(span.clone(), Flaw::ForShape)?.used_as(Use::Amount)?;
            match (variable..ONE).find(|&later| formula.uses(later)).map(|later| VARIABLES[later]) {
                Some(used) => Err(self.flaw(self.start(&span), Flaw::RangeUses { name, used })),
                None => Ok(formula),
            }
        };
        choices[variable - K] = Some([end(from)?, end(to)?]);
        Ok(())
    }

    /// Where the span's first character that is not blank stands.
    fn start(&self, span: &Span) -> usize {
        span.end - self.text[span.clone()].trim_start().len()
    }

    fn formula(&self, span: Span, if_blank: Flaw) -> Result<Formula> {
        let start = self.start(&span);
        let length = self.text[span].trim().len();
        if length == 0 {
            return Err(self.flaw(start, if_blank));
        }
        let width = self.width.unwrap_or(1);
        let formula = Formula::parse_within(self.text, start..start + length, &VARIABLES)?;
        match (width..K).rfind(|&index| formula.uses(index)) {
            Some(index) => {
                Err(self.flaw(start, Flaw::NoSuchNumber { name: VARIABLES[index], width }))
            }
            None => Ok(formula),
        }
    }
}
