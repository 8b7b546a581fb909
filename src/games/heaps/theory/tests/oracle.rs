//! The rules as they are defined, with nothing clever: the measure of every method.

use std::collections::HashMap;

use crate::games::heaps::{Game, Rule};
use crate::number::Formula;
use crate::{Budget, Int, Play, Winner};

pub(super) type Numbers = Vec<i64>;

const CHOICES: [&str; 3] = ["k", "l", "m"];

/// An alternative: its results, the ends of the ranges of k, l and m as far as they are given, and its condition.
#[derive(Clone, Debug)]
pub(super) struct Written(pub Vec<String>, pub Vec<[String; 2]>, pub Option<String>);

pub(super) fn text(alternatives: &[Written], width: usize) -> String {
    let one = |Written(results, range, condition): &Written| {
        let parts: Vec<_> = results.chunks(width).map(|part| part.join(",")).collect();
        let range =
            range.iter().zip(CHOICES).map(|([from, to], k)| format!(" for {k} in {from}..{to}"));
        let condition = condition.iter().map(|condition| format!(" where {condition}"));
        parts.join(" & ") + &range.chain(condition).collect::<String>()
    };
    alternatives.iter().map(one).collect::<Vec<_>>().join(" | ")
}

type Moves = Box<dyn Fn(&[i64]) -> Vec<Numbers>>;

pub(super) struct Oracle {
    width: usize,
    moves: Moves,
    known_moves: HashMap<Numbers, Vec<Numbers>>,
    values: HashMap<Numbers, u64>,
    misere: HashMap<Vec<Numbers>, bool>,
}

impl Oracle {
    pub(super) fn new(width: usize, moves: impl Fn(&[i64]) -> Vec<Numbers> + 'static) -> Self {
        let (known_moves, values, misere) = Default::default();
        Self { width, moves: Box::new(moves), known_moves, values, misere }
    }

    pub(super) fn written(alternatives: &[Written], width: usize) -> Self {
        let parse =
            |text: &String| Formula::parse(text, &["k", "l", "m", "a", "b", "c", "d"]).unwrap();
        let parsed = |Written(results, range, condition): &Written| {
            let results: Vec<_> = results.iter().map(parse).collect();
            (
                results,
                range.iter().map(|ends| ends.each_ref().map(parse)).collect::<Vec<_>>(),
                condition.as_ref().map(parse),
            )
        };
        let alternatives: Vec<_> = alternatives.iter().map(parsed).collect();
        Self::new(width, move |position| {
            let budget = Budget::unlimited();
            let at =
                |ks: [i64; 3]| ks.iter().chain(position).map(|&x| Int::from(x)).collect::<Vec<_>>();
            let small = |number: Int| number.to_string().parse::<i64>().unwrap();
            let mut moves = Vec::new();
            for (results, ranges, condition) in &alternatives {
                let mut all = vec![[0; 3]];
                for choice in 0..3 {
                    let is_used =
                        results.iter().chain(condition).any(|formula| formula.uses(choice));
                    let values = |ks: [i64; 3]| {
                        let end = |end: &Formula| small(end.eval(&at(ks), &budget).unwrap());
                        // No rule of these tests has a move with a greater choice.
                        let far = if is_used { position.iter().sum::<i64>() + 5 } else { 1 };
                        let [from, to] =
                            ranges.get(choice).map_or([1, far], |ends| ends.each_ref().map(end));
                        (from..=to).map(move |k| {
                            std::array::from_fn(|at| if at == choice { k } else { ks[at] })
                        })
                    };
                    all = all.into_iter().flat_map(values).collect();
                }
                for values in all.into_iter().map(at) {
                    if condition.iter().all(|test| test.holds(&values, &budget).unwrap()) {
                        let number = |result: &Formula| {
                            result
                                .eval_whole(&values, &budget)
                                .unwrap()
                                .filter(|x| *x >= 0)
                                .map(small)
                        };
                        let after = results.iter().map(number).collect::<Option<Numbers>>();
                        moves.extend(after.filter(|after| !moves.contains(after)));
                    }
                }
            }
            moves
        })
    }

    /// The digit at index t is for taking t.
    pub(super) fn octal(digits: Vec<u8>) -> Self {
        Self::new(1, move |position| {
            let mut moves = Vec::new();
            for (digit, rest) in digits.iter().zip((0..=position[0]).rev()) {
                if digit & if rest == 0 { 1 } else { 2 } != 0 {
                    moves.push(vec![rest]);
                }
                let splits = (1..=rest / 2).map(|small| vec![small, rest - small]);
                moves.extend(splits.filter(|_| digit & 4 != 0));
            }
            moves
        })
    }

    fn moves_of(&mut self, part: &[i64]) -> Vec<Numbers> {
        self.known_moves.entry(part.to_vec()).or_insert_with(|| (self.moves)(part)).clone()
    }

    pub(super) fn successors(&mut self, numbers: &[i64]) -> Vec<Numbers> {
        let mut all = Vec::new();
        for at in (0..numbers.len()).step_by(self.width) {
            let (before, after) = (&numbers[..at], &numbers[at + self.width..]);
            let moves = self.moves_of(&numbers[at..at + self.width]);
            all.extend(moves.iter().map(|result| [before, result, after].concat()));
        }
        all
    }

    pub(super) fn grundy(&mut self, numbers: &[i64]) -> u64 {
        numbers.chunks(self.width).fold(0, |total, part| {
            if !self.values.contains_key(part) {
                let reached: Vec<_> =
                    self.moves_of(part).iter().map(|to| self.grundy(to)).collect();
                self.values.insert(part.to_vec(), (0..).find(|v| !reached.contains(v)).unwrap());
            }
            total ^ self.values[part]
        })
    }

    pub(super) fn wins(&mut self, numbers: &[i64], play: Play) -> bool {
        if play == Play::Normal {
            return self.grundy(numbers) != 0;
        }
        let mut key: Vec<_> = numbers.chunks(self.width).map(<[i64]>::to_vec).collect();
        key.sort();
        if !self.misere.contains_key(&key) {
            let next = self.successors(numbers);
            let wins = next.is_empty() || next.iter().any(|to| !self.wins(to, play));
            self.misere.insert(key.clone(), wins);
        }
        self.misere[&key]
    }

    /// Holds the tuned game and the searched one to the definitions, at each position in turn.
    pub(super) fn check(&mut self, rule: &Rule, play: Play, positions: &[Numbers]) {
        let budget = Budget::unlimited();
        let exact = |numbers: &Numbers| numbers.iter().map(|&x| Int::from(x)).collect::<Vec<_>>();
        for mut game in [Game::new(rule.clone(), play), Game::by_search(rule.clone(), play)] {
            for numbers in positions {
                let case = format!("{rule} {play:?} {numbers:?}");
                let winner = Winner::first_if(self.wins(numbers, play));
                assert_eq!(game.winner(exact(numbers), &budget), Ok(winner), "{case}");
                let next = self.successors(numbers);
                let moves = game.moves(exact(numbers), usize::MAX, &budget).unwrap();
                let moves: Vec<_> = moves.iter().map(|one| one.numbers().to_vec()).collect();
                assert_eq!(moves, next.iter().map(exact).collect::<Vec<_>>(), "{case}");
                let mut winning = Vec::new();
                for to in next.iter().filter(|to| !self.wins(to, play)).map(exact) {
                    winning.extend((!winning.contains(&to)).then_some(to));
                }
                let best = game.winning_move(exact(numbers), &budget).unwrap();
                assert_eq!(
                    best.map(|best| best.numbers().to_vec()).as_ref(),
                    winning.first(),
                    "{case}"
                );
                let all = game.winning_moves(exact(numbers), &budget).unwrap();
                assert_eq!(
                    all.iter().map(|one| one.numbers()).collect::<Vec<_>>(),
                    winning,
                    "{case}"
                );
                if play == Play::Normal {
                    assert_eq!(
                        game.grundy(exact(numbers), &budget).unwrap(),
                        self.grundy(numbers),
                        "{case}"
                    );
                }
            }
        }
    }
}
