import Hanoi.Puzzle

/-!
# `recursive`

The model of `solve` in `crates/solver-recursive/src/lib.rs`. Where Rust changes `out`, Lean
returns the new `out`.
-/

namespace Recursive

def solve (disks : Nat) (source spare target : Peg) (out : Array Move) : Array Move :=
  if disks = 0 then out
  else
    let out := solve (disks - 1) source target spare out
    let out := out.push ⟨disks, source, target⟩
    solve (disks - 1) spare source target out

variable (n : Nat) (a b c : Peg)

/-- A call adds H to whatever was there. -/
theorem solve_appends (out : Array Move) :
    (solve n a b c out).toList = out.toList ++ H n a b c := by
  induction n generalizing a b c out <;> rw [solve] <;> simp [H, *]

theorem makes_H : (solve n a b c #[]).toList = H n a b c := by
  simp [solve_appends]

theorem move_count : (solve n a b c #[]).size = 2 ^ n - 1 := by
  rw [← Array.length_toList, makes_H, Puzzle.H_move_count]

end Recursive
