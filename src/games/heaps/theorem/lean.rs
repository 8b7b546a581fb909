//! A theorem as a file for Lean 4.
//!
//! Lean must accept whatever is written, so it is left nothing to discover. The cases are split
//! here and checked, and each goal is linear arithmetic on whole numbers, which `omega` nearly
//! always decides and `lia` otherwise does. A law with goals too tangled for them is refused.

use super::notation::{Notation, is_plain};
use crate::games::heaps::theory::Rule;
use crate::games::heaps::theory::proof::{Basis, K, Moves, Theorem};
use crate::games::heaps::theory::strategy::{Fate, Plan, Reply, Split};
use crate::logic::{Function, Part, Statement, Term};
use crate::number::Comparison;
use crate::words::{Text, printable};
use crate::{Budget, Play, Result};

const TEMPLATE: &str = include_str!("template.lean");
/// Lean takes a few milliseconds over each way in which the hypotheses of a goal can hold.
const MOST_BRANCHES: f64 = 10_000.0;
/// With more remainders than this in one goal, its tactics may give up.
const MOST_DIVISIONS: usize = 8;

/// The file, or why there is none.
pub(in crate::games::heaps) fn lean(
    theorem: &Theorem,
    rule: &Rule,
    budget: &Budget,
) -> Result<std::result::Result<String, Text>> {
    if let Basis::Search { .. } = theorem.basis {
        return Ok(Err(say!(theorem_no_lean_for_search)));
    }
    let Basis::Induction { measure, moves, wider: None } = &theorem.basis else {
        return Ok(Err(say!(theorem_no_lean_for_rule)));
    };
    let is_linear_move = |moves: &Moves| {
        is_linear(&moves.condition)
            && moves.results.iter().all(is_linear_term)
            && moves.choices.iter().all(|&choice| choice < K + 3)
    };
    if !moves.iter().all(is_linear_move) || !measure.iter().all(is_linear_term) {
        return Ok(Err(say!(theorem_no_lean_for_rule)));
    }
    let law = theorem.formula.as_ref().filter(|law| is_linear(law) && is_linear(&theorem.domain));
    let Some(law) = law else { return Ok(Err(say!(theorem_no_lean_for_law))) };
    let goal = |moves: &Moves| {
        Statement::all([
            theorem.domain.clone(),
            moves.condition.clone(),
            law.clone(),
            law.at(&moves.results),
        ])
    };
    let is_easy = moves.iter().map(|moves| effort(&goal(moves))).sum::<f64>() <= MOST_BRANCHES;
    let Some(plan) = is_easy.then(|| theorem.plan(budget)).transpose()?.flatten() else {
        return Ok(Err(say!(theorem_no_lean_for_cases)));
    };

    let notation = Notation { width: theorem.width, is_lean: true };
    let (numbers, is_misere) = (Term::variables(theorem.width), theorem.play == Play::Misere);
    let sizes = measure.iter().map(|term| format!("Int.toNat {}", notation.factor(term)));
    let constructors = moves.iter().enumerate().map(|(kind, it)| constructor(kind, it, notation));
    let gaps = [
        ("type", vec!["Int"; theorem.width].join(" × ")),
        ("ending", if is_misere { "wins" } else { "loses" }.to_owned()),
        ("moves", constructors.collect::<Vec<_>>().join("\n")),
        ("numbers", notation.names()[..theorem.width].join(" ")),
        ("position", notation.position(&numbers)),
        ("domain", natural(0..theorem.width, &theorem.domain, notation)),
        ("law", notation.statement(law)),
        ("size type", vec!["Nat"; measure.len()].join(" × ")),
        ("size", format!("({})", sizes.collect::<Vec<_>>().join(", "))),
        ("shrinks", shrinks(measure.len(), "")),
        ("plan", cases(&plan.split, &plan, 1, notation)),
        // Nothing in the rule may open or close a comment.
        ("rule", printable(&rule.to_string()).replace("/-", "/ -").replace("-/", "- /")),
    ];
    let (own, other) = if is_misere {
        ("‹misère›", "‹normal›")
    } else {
        ("‹normal›", "‹misère›")
    };
    let lines = TEMPLATE.lines().filter(|line| !line.starts_with(other));
    let source: String = lines.flat_map(|line| [line.trim_start_matches(own), "\n"]).collect();
    Ok(Ok(gaps
        .iter()
        .fold(source, |source, (gap, text)| source.replace(&format!("‹{gap}›"), text))))
}

fn is_linear_term(term: &Term) -> bool {
    is_linear(&Statement::Sign(term.clone(), Comparison::Equal))
}

fn is_linear(statement: &Statement) -> bool {
    let mut is_linear = is_plain(statement);
    statement.each_part(&mut |part| {
        is_linear &= match part {
            Part::Xor(..) => false,
            Part::Of(function, _) => *function == Function::Abs,
            Part::If(test, ..) => is_plain(test),
            _ => true,
        }
    });
    is_linear
}

/// How many branches it takes to refute these hypotheses; infinitely many, if Lean might fail to.
fn effort(hypotheses: &Statement) -> f64 {
    let (mut divisions, mut forks) = (Vec::new(), Vec::new());
    hypotheses.each_part(&mut |part| {
        let kind = match part {
            Part::Variable(_) => return,
            Part::Remainder(..) | Part::Quotient(..) => &mut divisions,
            _ => &mut forks,
        };
        kind.extend((!kind.contains(part)).then(|| part.clone()));
    });
    // Eliminating a variable is exact only while its factors are 1, and each division adds a factor.
    let is_gentle = |division: &Part| {
        let dividend = division.operands()[0];
        dividend.parts.iter().all(|(factor, part)| factor.abs() == 1 && !divisions.contains(part))
    };
    let rough = divisions.iter().filter(|division| !is_gentle(division)).count();
    match divisions.len() + 2 * rough <= MOST_DIVISIONS {
        true => branches(hypotheses) * 2_f64.powi(forks.len() as i32),
        false => f64::INFINITY,
    }
}

/// In how many ways it can hold, at most, as `omega` splits it.
fn branches(statement: &Statement) -> f64 {
    match statement {
        Statement::All(each) => each.iter().map(branches).product(),
        Statement::Any(each) => each.iter().map(branches).sum(),
        Statement::Sign(_, Comparison::Unequal) => 2.0,
        _ => 1.0,
    }
}

/// No variable is negative, which a statement takes for granted, and the statement holds.
fn natural(
    variables: impl Iterator<Item = usize>,
    statement: &Statement,
    notation: Notation,
) -> String {
    let bounds = variables.map(|at| Statement::Sign(Term::variable(at), Comparison::AtLeast));
    notation.statement(&Statement::all(bounds.chain([statement.clone()])))
}

fn constructor(kind: usize, moves: &Moves, notation: Notation) -> String {
    let variables = (0..notation.width).chain(moves.choices.iter().copied());
    let names: Vec<_> = variables.map(|at| notation.names()[at]).collect();
    let (before, after) = (Term::variables(notation.width), &moves.results);
    let [before, after] = [&before, after].map(|terms| match &terms[..] {
        [only] => notation.factor(only),
        _ => notation.position(terms),
    });
    let condition = natural(moves.choices.iter().copied(), &moves.condition, notation);
    format!(
        "  | move{} ({} : Int) : {condition} → Move {before} {after}",
        kind + 1,
        names.join(" ")
    )
}

/// The size falls in the order of a dictionary. `within` leads to its last `count` members.
fn shrinks(count: usize, within: &str) -> String {
    if count == 1 {
        return format!("(size q){within} < (size p){within}");
    }
    let (first, rest) =
        (shrinks(1, &format!("{within}.1")), shrinks(count - 1, &format!("{within}.2")));
    format!("{first} ∨ {} ∧ ({rest})", first.replace('<', "="))
}

fn cases(split: &Split, plan: &Plan, depth: usize, notation: Notation) -> String {
    let step = |reply: &Reply| {
        let terms = [Term::variables(notation.width), reply.choices.clone()].concat();
        let terms: Vec<_> = terms.iter().map(|term| notation.factor(term)).collect();
        format!("(.move{} {} (by arith))", reply.kind + 1, terms.join(" "))
    };
    let indent = "  ".repeat(depth);
    let text = match split {
        Split::Fork(test, sides) => {
            let yes = cases(&sides[0], plan, depth + 1, notation);
            let yes = if yes.contains('\n') {
                format!("\n{yes}")
            } else {
                format!(" {}", yes.trim_start())
            };
            let no = cases(&sides[1], plan, depth, notation);
            format!(
                "if _ : {} then{yes}\n{indent}else {}",
                notation.statement(test),
                no.trim_start()
            )
        }
        Split::Piece(label) => match &plan.fates[*label] {
            Fate::Lost { part, any_move: None } => format!(".lost (part {part})"),
            Fate::Lost { part, any_move: Some(reply) } => {
                format!(".lost {} (part {part})", step(reply))
            }
            Fate::Wins { reply, part } => format!(".play {} (part {part})", step(reply)),
            Fate::Over => ".over (fun _ step => by cases step <;> arith) (by arith)".to_owned(),
        },
    };
    indent + &text
}
