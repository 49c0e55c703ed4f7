/-!
# The rules, and the list H

These are the definitions to trust: check that they say what the puzzle says.
-/

inductive Peg where
  | A | B | C
  deriving DecidableEq, Hashable

/-- Three pegs, no two the same. -/
def Distinct (a b c : Peg) : Prop := a ≠ b ∧ b ≠ c ∧ a ≠ c

/-- Disks are numbered by size from 1, the smallest. -/
structure Move where
  disk : Nat
  source : Peg
  target : Peg

/-- The peg of each disk. The disks on a peg are always in order of size, so that says it all. -/
abbrev Position := Nat → Peg

/-- Disks 1 to `n` are all on `peg`. -/
def Stacked (n : Nat) (peg : Peg) (p : Position) : Prop :=
  ∀ disk, 1 ≤ disk → disk ≤ n → p disk = peg

/-- The move is allowed in position `p` of a puzzle with `n` disks. -/
structure Legal (n : Nat) (p : Position) (m : Move) : Prop where
  is_a_disk : 1 ≤ m.disk ∧ m.disk ≤ n
  is_on_source : p m.disk = m.source
  changes_peg : m.source ≠ m.target
  is_on_top : ∀ smaller, 1 ≤ smaller → smaller < m.disk → p smaller ≠ m.source
  covers_no_smaller : ∀ smaller, 1 ≤ smaller → smaller < m.disk → p smaller ≠ m.target

/-- The position after a move. -/
def Position.apply (p : Position) (m : Move) : Position :=
  fun disk => if disk = m.disk then m.target else p disk

/-- The position after a list of moves. -/
def Position.play (p : Position) : List Move → Position
  | [] => p
  | m :: rest => (p.apply m).play rest

/-- Each move is legal when its turn comes. -/
def AllLegal (n : Nat) (p : Position) : List Move → Prop
  | [] => True
  | m :: rest => Legal n p m ∧ AllLegal n (p.apply m) rest

/-- From position `p`, the moves are legal and leave all `n` disks on `target`. -/
def Solves (n : Nat) (p : Position) (target : Peg) (moves : List Move) : Prop :=
  AllLegal n p moves ∧ Stacked n target (p.play moves)

/-- `H n a b c` is meant to carry `n` disks from `a` to `c`, with `b` as the spare. -/
def H : Nat → Peg → Peg → Peg → List Move
  | 0, _, _, _ => []
  | n + 1, a, b, c => H n a c b ++ ⟨n + 1, a, c⟩ :: H n b a c
