use super::*;
use crate::games::heaps::theory::Game;
use crate::{Lang, Winner};

const KING: &str = "a-1,b | a,b-1 | a-1,b-1";
const RULES: [&str; 8] = [
    KING,
    "n-k for k in 2..6",
    "n-1 | n-3 | n-4",
    "a-k,b | a,b-k",
    "a-1,b+2 | a,b-k for k in 1..2",
    "k,b-k where k<b | k,a-k where k<a",
    "n-k where k=1 or isprime(k)",
    "n-k where 2k<=n",
];

fn proved(rule: &str, play: Play) -> (Theorem, Solver) {
    let rule: Rule = rule.parse().unwrap();
    let theorem = proof::theorem(&rule, play, &Budget::default()).unwrap().expect("it is proved");
    (theorem, Solver::new(rule, play, false))
}

fn told(rule: &str, lang: Lang) -> String {
    let (theorem, mut solver) = proved(rule, Play::Normal);
    let text = lang.say(&proof(&theorem, &mut solver, &[], &Budget::default()).unwrap());
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn positions(width: usize) -> Vec<Vec<Int>> {
    let side: u64 = if width == 1 { 70 } else { 9 };
    let digits =
        |index: u64| (0..width as u32).map(|at| Int::from(index / side.pow(at) % side)).collect();
    (0..side.pow(width as u32)).map(digits).collect()
}

#[test]
fn each_case_and_each_exit_agrees_with_search() {
    let budget = Budget::default();
    for (rule, play) in RULES.iter().flat_map(|rule| [(rule, Play::Normal), (rule, Play::Misere)]) {
        let (theorem, solver) = proved(rule, play);
        let cases = theorem.strategy(&budget).unwrap();
        assert!(cases.is_some() || play == Play::Misere, "{rule}");
        let exits = theorem.exits(&budget).unwrap().unwrap_or_default();
        let mut game = Game::by_search(solver.rule, play);
        for position in positions(theorem.width) {
            let moves = game.moves(position.clone(), 1000, &budget).unwrap();
            let holds = |statement: &Statement| statement.holds(&position) == Some(true);
            if game.winner(position.clone(), &budget).unwrap() == Winner::Second {
                let exits: Vec<_> = exits.iter().filter(|exit| holds(&exit.from)).collect();
                for step in moves.iter().filter(|_| !exits.is_empty()) {
                    let is_told = |exit: &&Exit| exit.after.holds(step.numbers()) == Some(true);
                    assert!(exits.iter().any(is_told), "{rule} {position:?}");
                }
            } else if let Some(cases) = cases.as_ref().filter(|_| !moves.is_empty()) {
                let mut fitting = cases.iter().filter(|case| holds(&case.condition)).peekable();
                assert!(fitting.peek().is_some(), "{rule} {position:?}");
                for Case { results, .. } in fitting {
                    let after: Vec<_> = results.iter().flat_map(|it| it.value(&position)).collect();
                    assert!(
                        moves.iter().any(|step| step.numbers() == after),
                        "{rule} {position:?}"
                    );
                    assert_eq!(game.winner(after, &budget).unwrap(), Winner::Second);
                }
            }
        }
    }
}

#[test]
fn a_proof_is_told_in_words_in_both_languages() {
    let cases = [
        (KING, Lang::En, ["lost exactly when a is even and b is even", "makes a + b smaller"]),
        (KING, Lang::Tr, ["a çift ve b çift", "(a − 1, b − 1) konumuna geçin"]),
        (RULES[2], Lang::En, ["remainder of 0 or 2 when divided by 7", "n mod 7 is 3, 4 or 6"]),
        (RULES[6], Lang::En, ["takes 1, 2 or 3 (mod 4)", "take n mod 4"]),
    ];
    for (rule, lang, phrases) in cases {
        let text = told(rule, lang);
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    }
}

#[test]
fn an_automaton_is_shown_with_how_to_read_it() {
    let (mut theorem, mut solver) = proved("n-1 | n-2", Play::Normal);
    theorem.formula = None;
    let text =
        Lang::En.say(&proof(&theorem, &mut solver, &[5.into()], &Budget::default()).unwrap());
    for line in
        ["((A)) ┬─ 0 ─▶ ((A))", "└─ 1 ─▶ (B)", "5 is won", "state  B C C", "a machine checked"]
    {
        assert!(text.contains(line), "{line} in {text}");
    }
    assert_eq!(draw(Some(&theorem), Lang::En).unwrap().matches("<circle").count(), 4);
}

/// `.ci/lean-laws` has Lean check what is written.
#[test]
fn a_lean_file_is_whole_or_is_not_written() {
    let written = |rule, play| {
        let (theorem, solver) = proved(rule, play);
        lean(&theorem, &solver.rule, &Budget::default()).unwrap()
    };
    for (play, ending) in [(Play::Normal, "cannot move loses"), (Play::Misere, "cannot move wins")]
    {
        let source = written(RULES[3], play).unwrap();
        assert!(
            source.contains(ending) && source.contains(RULES[3]) && !source.contains('‹'),
            "{source}"
        );
    }
    assert_eq!(written(RULES[6], Play::Normal), Err(say!(theorem_no_lean_for_rule)));
    assert_eq!(written(RULES[7], Play::Normal), Err(say!(theorem_no_lean_for_law)));
}

#[test]
fn an_explanation_spends_little_on_a_law_that_will_not_come() {
    for (rule, has_law) in [
        ("squares", false),
        ("n-prime(k)", false),
        ("grundy", false),
        ("kayles", true),
        ("n-k where k=1 or isprime(k)", true),
        ("n+k where isprime(k) and n+k<=100", true),
    ] {
        let (solver, budget) =
            (Solver::new(rule.parse().unwrap(), Play::Normal, false), Budget::default());
        let before = budget.remaining();
        assert_eq!(of(&solver, &budget).unwrap().is_some(), has_law, "{rule}");
        assert!(has_law || before - budget.remaining() < 10_000_000, "{rule}");
    }
}
