import Check.Search
import Josephus

/-! Plays small cases by the rules in the proofs, and asks the program the same questions.

    lake env lean --run Check/Compare.lean PROGRAM
-/

/-- A command line, and what the rules say of the words that it prints. -/
structure Case where
  command : String
  expected : List String
  /-- False if the program must print anything but that. -/
  holds : Bool := true

def span (low high : Nat) : List Nat := List.range' low (high + 1 - low)

def commas (numbers : List Nat) : String := ",".intercalate (numbers.map toString)

open Josephus in
def josephus : List Case := (span 1 7).flatMap fun step => (span 1 20).flatMap fun n =>
  let circle turns := after step turns (seats n)
  let leavers := (List.range n).flatMap fun t => (circle t).removeAll (circle (t + 1))
  [{ command := s!"josephus {n} {step}", expected := (circle (n - 1)).map toString },
   { command := s!"josephus order {n} {step}", expected := leavers.map toString }]

open Euclid in
def euclid : List Case := (span 1 60).map fun a =>
  { command := s!"euclid {a} 1..60"
    expected := (span 1 60).map fun b => if wins (a, b) then "first" else "second" }

namespace Difference

/-- The lengths of all the games from a board. -/
partial def lengths (board : Board) : List Nat :=
  match moves board with
  | [] => [0]
  | legal => (legal.flatMap fun d => (lengths (d :: board)).map (· + 1)).eraseDups

def cases : List Case := (span 2 9).flatMap fun b => (span 1 (b - 1)).flatMap fun a =>
  let first d : Case :=
    { command := s!"difference check {a} {b} --moves {d}", expected := ["ok"]
      holds := Legal [a, b] d }
  { command := s!"difference length {a} {b}", expected := (lengths [a, b]).map toString } ::
    (span 1 b).map first

end Difference

namespace Frogs
open Cell

def spell (board : Board) : String := .ofList (board.map fun | A => 'A' | B => 'B' | gap => '_')

def rows : (cells : Nat) → List Board
  | 0 => [[]]
  | n + 1 => (rows n).flatMap fun row => [A :: row, B :: row, gap :: row]

/-- Every list of positive numbers with this sum. -/
def splits : Nat → List (List Nat)
  | 0 => [[]]
  | n + 1 => (splits n).flatMap fun | [] => [[1]] | k :: ks => [1 :: k :: ks, (k + 1) :: ks]

/-- The fewest moves to the goal, looking no further than `limit`. -/
def fewest (next : Board → List Board) (board : Board) (limit := 40) : String := Id.run do
  let mut boards := [board]
  for n in span 0 limit do
    if goal (board.count A) (board.count B) ∈ boards then return toString n
    boards := reach next 1 boards
  return "none"

def cases : List Case :=
  let sides := (span 0 3).flatMap fun a => (span 0 3).map fun b =>
    { command := s!"frogs {a} {b}", expected := [fewest moves (start a b)] }
  let boards := ((span 2 6).flatMap rows).filter (·.count gap = 1) |>.flatMap fun board =>
    [{ command := s!"frogs solve {spell board}", expected := [fewest moves board] },
     { command := s!"frogs solve {spell board} --forward-only"
       expected := [fewest (fun x => forward A x ++ forward B x) board] }]
  let tries := (span 1 8).map (fun n => (n, pattern n)) ++ (splits 8).map (2, ·)
  let runs := [(A, "a"), (B, "b")].flatMap fun (lead, name) => tries.map fun (n, lengths) =>
    { command := s!"frogs check {n} --runs {commas lengths} --lead {name} --finished"
      expected := ["ok"], holds := goal n n ∈ afterRuns lead lengths (start n n) }
  sides ++ boards ++ runs

end Frogs

/-- What each command prints, and then its status. One shell runs them all, since Lean is slow to start a process. -/
def replies (program : String) (cases : List Case) : IO (List (List String)) := do
  let script := "set -f; for command; do \"$0\" $command --format plain; echo \" $?;\"; done"
  let run ← IO.Process.output { cmd := "sh", args := #["-c", script, program] ++ (cases.map (·.command)).toArray }
  let replies := (run.stdout.splitOn ";\n").dropLast
  if replies.length != cases.length then throw <| .userError s!"not every command was run\n{run.stderr}"
  return replies.map fun reply => ((reply.replace "\n" " ").splitOn " ").filter (· ≠ "")

def Case.check (case : Case) (reply : List String) : IO Unit := do
  let (words, status) := (reply.dropLast, reply.getLastD "")
  -- Status 1 is an answer too: `none`, or an illegal move.
  if !["0", "1"].contains status || words.isEmpty || (words == case.expected) != case.holds then
    let rules := s!"{if case.holds then "" else "anything but "}{case.expected}"
    throw <| .userError s!"oyun {case.command} gives {words} with status {status}, and Lean {rules}"

def main (arguments : List String) : IO Unit := do
  let [program] := arguments | throw <| .userError "name the program to compare with"
  for (game, cases) in [("josephus", josephus), ("frogs", Frogs.cases),
      ("difference", Difference.cases), ("euclid", euclid)] do
    for (case, reply) in cases.zip (← replies program cases) do case.check reply
    IO.println s!"proofs: {game} agrees with the program on {cases.length} commands"
