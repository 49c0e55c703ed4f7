import Hanoi.Rules

/-!
# The output

The model of a `&mut [Move]`. It has no last slot, so a stray write cannot fall off the end
unseen.
-/

/-- What each slot holds: a move, or `none` if it has not been written. -/
abbrev Output := Nat → Option Move

namespace Output

/-- The output that holds these moves from slot 0 on, and nothing else. -/
def holding (moves : List Move) : Output := fun slot => moves[slot]?

def blank : Output := holding []

/-- `moves[slot] = m` -/
def write (moves : Output) (slot : Nat) (m : Move) : Output :=
  fun i => if i = slot then some m else moves i

/-- `moves.copy_within(start..stop, dest)` -/
def copyWithin (moves : Output) (start stop dest : Nat) : Output :=
  fun i => if dest ≤ i ∧ i < dest + (stop - start) then moves (start + (i - dest)) else moves i

end Output
