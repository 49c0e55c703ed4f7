import Hanoi.Output
import Hanoi.Tower

/-!
# `parallel`

The model of `solve` in `crates/solver-parallel/src/lib.rs`. Each task writes one
move to one slot. A schedule is those writes in any order at all, which covers every order that
threads could give them.
-/

namespace Parallel

/-- A move, and the slot that it goes to. -/
abbrev Write := Move × Nat

/-- The writes of the task that has `len` slots from `start` on, and of all the tasks beneath it. -/
def solve (tower : Tower) (start len : Nat) : List Write :=
  if tower.disks = 0 then []
  else
    let middle := start + len / 2
    (tower.largest, middle) ::
      (solve tower.before start (len / 2) ++ solve tower.after (middle + 1) (len - len / 2 - 1))
termination_by tower.disks
decreasing_by all_goals grind [Tower.before, Tower.after]

/-- Makes the writes, one after another. -/
def run (moves : Output) : List Write → Output
  | [] => moves
  | (m, slot) :: later => run (moves.write slot m) later

/-- The writes are the moves of H, each with its own index. `Perm` is "the same but for order". -/
theorem slots_are_shared_out (tower : Tower) (start len : Nat) (fits : len = tower.H.length) :
    (solve tower start len).Perm (tower.H.zipIdx start) := by
  fun_induction solve tower start len with
  | case1 tower start len empty => simp [Tower.H_empty empty]
  | case2 tower start len tall middle first second =>
    have halves : tower.after.H.length = tower.before.H.length := by
      simp only [Tower.H_length]; rfl
    have half : tower.before.H.length = len / 2 := by grind [Tower.H_split tall]
    have both := (first half.symm).append (second (by grind [Tower.H_split tall]))
    rw [Tower.H_split tall, List.zipIdx_append, List.zipIdx_cons, half]
    exact (both.cons _).trans List.perm_middle.symm

/-- If every write agrees with `goal`, then whatever their order, each slot that one of them reaches
ends up as in `goal`, and the others are left alone. -/
theorem order_is_irrelevant (goal moves : Output) (schedule : List Write) (slot : Nat)
    (agree : ∀ write ∈ schedule, goal write.2 = some write.1) :
    run moves schedule slot = if slot ∈ schedule.map (·.2) then goal slot else moves slot := by
  fun_induction run moves schedule <;> grind [Output.write]

variable (tower : Tower) (schedule : List Write)

theorem makes_H (any_order : schedule.Perm (solve tower 0 tower.moveCount)) :
    run .blank schedule = .holding tower.H := by
  have writes := any_order.trans (slots_are_shared_out tower 0 _ tower.H_length.symm)
  have agree : ∀ write ∈ schedule, Output.holding tower.H write.2 = some write.1 :=
    fun _ made => List.mem_zipIdx_iff_getElem?.mp (writes.mem_iff.mp made)
  funext slot
  have reached : slot ∈ schedule.map (·.2) ↔ slot < tower.H.length := by
    rw [(writes.map _).mem_iff, List.zipIdx_map_snd]; simp
  rw [order_is_irrelevant _ _ _ _ agree]
  simp only [reached, Output.blank, Output.holding]
  grind

/-- The count owes nothing to the slots: it holds for any `len`. -/
theorem move_count (start len : Nat) : (solve tower start len).length = 2 ^ tower.disks - 1 := by
  fun_induction solve tower start len with
  | case1 tower start len empty => simp [empty]
  | case2 tower start len tall middle first second =>
    have := Nat.two_pow_pred_mul_two (Nat.pos_of_ne_zero tall)
    have := Nat.two_pow_pos tower.disks
    grind [Tower.before, Tower.after]

end Parallel
