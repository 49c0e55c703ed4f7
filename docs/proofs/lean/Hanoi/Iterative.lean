import Hanoi.Tower

/-!
# `iterative`

The model of `solve` in `crates/solver-iterative/src/lib.rs`. Its state is a tower in hand and a
stack, and `next` is one turn of its loop.
-/

namespace Iterative

structure Walk where
  inHand : Tower
  /-- Top first. -/
  stack : List Tower

/-- Pushes while the tower in hand has disks, and then pops. -/
def Walk.next (walk : Walk) : Option (Move × Walk) :=
  let ⟨inHand, stack⟩ := walk
  if inHand.disks ≠ 0 then
    next ⟨inHand.before, inHand :: stack⟩
  else
    match stack with
    | [] => none
    | frame :: stack => some (frame.largest, ⟨frame.after, stack⟩)
termination_by walk.inHand.disks
decreasing_by grind [Tower.before]

/-- What the walk still owes: H of the tower in hand, then what each frame stands for. -/
def Walk.owed (walk : Walk) : List Move :=
  walk.inHand.H ++ walk.stack.flatMap fun frame => frame.largest :: frame.after.H

/-- Lemma 1, the invariant: `next` makes the first move that is owed, and leaves the rest owing. -/
theorem next_pays_one_move (walk : Walk) :
    walk.owed = match walk.next with
      | none => []
      | some (m, later) => m :: later.owed := by
  fun_induction Walk.next walk with
  | case1 inHand stack tall ih => rw [← ih]; simp [Walk.owed, Tower.H_split tall]
  | case2 | case3 => simp_all [Walk.owed, Tower.H_empty]

/-- Calls `next` until it gives `none`. Lean accepts this only with a proof that it stops. -/
def Walk.run (walk : Walk) : List Move :=
  match _step : walk.next with
  | none => []
  | some (m, later) => m :: later.run
termination_by walk.owed.length
decreasing_by simp [next_pays_one_move walk, _step]

def solve (tower : Tower) : List Move := Walk.run ⟨tower, []⟩

theorem run_pays_all (walk : Walk) : walk.run = walk.owed := by
  fun_induction Walk.run walk <;> grind [next_pays_one_move]

theorem makes_H (tower : Tower) : solve tower = tower.H := by
  simp [solve, run_pays_all, Walk.owed]

theorem move_count (tower : Tower) : (solve tower).length = 2 ^ tower.disks - 1 := by
  rw [makes_H, Tower.H_length, Tower.moveCount]

end Iterative
