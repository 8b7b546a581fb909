/-
A take-away game, and who wins it from every position. Written by oyun for Lean 4.33, with no library.
To check it, run `lean` on this file: it prints nothing if the proof is right.
You need to read only the rules and the last theorem. Lean checks all that lies between.
-/
set_option linter.unusedVariables false
set_option maxHeartbeats 4000000
set_option maxRecDepth 10000

/-! ## The rules -/

abbrev Position := ‹type›

/-- `Move p q`: a move leads from `p` to `q`. The rule is `‹rule›`. -/
inductive Move : Position → Position → Prop
‹moves›

mutual
/-- The player to move can force a win. Whoever cannot move ‹ending›. -/
inductive Won : Position → Prop
  | move {p q} : Move p q → Lost q → Won p
‹misère›  | over {p} : (∀ q, ¬Move p q) → Won p
/-- The other player can force a win. -/
inductive Lost : Position → Prop
‹normal›  | all {p} : (∀ q, Move p q → Won q) → Lost p
‹misère›  | all {p q} : Move p q → (∀ q, Move p q → Won q) → Lost p
end

/-- No game from this position goes on for ever. -/
def Ends : Position → Prop := Acc fun q p => Move p q

/-! ## The proof -/

def Covered : Position → Prop := fun ‹position› => ‹domain›

def Law : Position → Prop := fun ‹position› => ‹law›

macro "arith" : tactic =>
  `(tactic| ((try dsimp only [Covered, Law] at *) <;> first | omega | lia (splits := 1000) (liaSteps := 1000000)))

/-- Proves the part of the law that comes after `n` others. -/
macro "part " n:num : term => `(by dsimp only [Law] <;> ((iterate $n right); (try left); arith))

theorem stays_covered {p q} (h : Covered p) (step : Move p q) : Covered q := by
  cases step <;> arith

def size : Position → ‹size type› := fun ‹position› => ‹size›

theorem shrinks {p q} (h : Covered p) (step : Move p q) : ‹shrinks› := by
  cases step <;> dsimp only [size] <;> arith

theorem ends (p) (h : Covered p) : Ends p :=
  ⟨p, fun q step => ends q (stays_covered h step)⟩
termination_by size p
decreasing_by have := shrinks h step; (try simp only [Prod.lex_def]); omega

theorem no_return {p q} (h : Covered p) (step : Move p q) (before : Law p) (after : Law q) : False := by
  cases step <;> arith

inductive Plan (p : Position) : Prop
‹normal›  | lost : Law p → Plan p
‹misère›  | lost {q} : Move p q → Law p → Plan p
‹misère›  | over : (∀ q, ¬Move p q) → ¬Law p → Plan p
  | play {q} : Move p q → Law q → Plan p

theorem plan : ∀ p, Covered p → Plan p := fun ‹position› h =>
‹plan›

theorem settled {p} (ending : Ends p) (h : Covered p) : (Won p ↔ ¬Law p) ∧ (Lost p ↔ Law p) := by
  induction ending with | intro p _ later =>
  have later q (step : Move p q) := later q step (stays_covered h step)
  have exit (law : Law p) q step := (later q step).1.2 (no_return h step law)
  have apart : Won p → Lost p → False
‹normal›    | .move step lost, .all each => (later _ step).1.1 (each _ step) ((later _ step).2.1 lost)
‹misère›    | .move step lost, .all _ each => (later _ step).1.1 (each _ step) ((later _ step).2.1 lost)
‹misère›    | .over stuck, .all step _ => stuck _ step
  have either : (Law p ∧ Lost p) ∨ (¬Law p ∧ Won p) := match plan p h with
‹normal›    | .lost law => .inl ⟨law, .all (exit law)⟩
‹misère›    | .lost step law => .inl ⟨law, .all step (exit law)⟩
‹misère›    | .over stuck other => .inr ⟨other, .over stuck⟩
    | .play step law => .inr ⟨(no_return h step · law), .move step ((later _ step).2.2 law)⟩
  rcases either with ⟨law, lost⟩ | ⟨other, won⟩
  · exact ⟨⟨fun won _ => apart won lost, (absurd law ·)⟩, fun _ => law, fun _ => lost⟩
  · exact ⟨⟨fun _ => other, fun _ => won⟩, fun lost => (apart won lost).elim, (absurd · other)⟩

/-! ## The theorem -/

theorem winner (‹numbers› : Int) (h : ‹domain›) :
    Ends ‹position› ∧
    (Lost ‹position› ↔ ‹law›) ∧
    (Won ‹position› ↔ ¬Lost ‹position›) :=
  have ending := ends ‹position› h
  have ⟨won, lost⟩ := settled ending h
  ⟨ending, lost, won.trans (not_congr lost.symm)⟩
