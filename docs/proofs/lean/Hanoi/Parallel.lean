import Hanoi.Output
import Hanoi.Tower

/-!
# `parallel`

The model of `fork` in `crates/solver-parallel/src/lib.rs`, for a whole tower. Each task writes one
move to one slot. A schedule is those writes in any order at all, which covers every order that
threads could give them.
-/

namespace Parallel

/-- A move, and the slot that it goes to. -/
abbrev Write := Move × Nat

/-- The writes of the task whose slots begin at `start`, and of all the tasks beneath it. -/
def fork (tower : Tower) (start : Nat) : List Write :=
  if tower.disks = 0 then []
  else
    let middle := start + tower.before.moveCount
    (tower.largest, middle) :: (fork tower.before start ++ fork tower.after (middle + 1))
termination_by tower.disks
decreasing_by all_goals grind [Tower.before, Tower.after]

/-- Makes the writes, one after another. -/
def run (moves : Output) : List Write → Output
  | [] => moves
  | (m, slot) :: later => run (moves.write slot m) later

/-- The writes are the moves of H, each with its own index. `Perm` is "the same but for order". -/
theorem slots_are_shared_out (tower : Tower) (start : Nat) :
    (fork tower start).Perm (tower.H.zipIdx start) := by
  fun_induction fork tower start with
  | case1 tower start empty => simp [Tower.H_empty empty]
  | case2 tower start tall middle first second =>
    rw [Tower.H_split tall, List.zipIdx_append, List.zipIdx_cons, Tower.H_length]
    exact ((first.append second).cons _).trans List.perm_middle.symm

/-- If every write agrees with `goal`, then whatever their order, each slot that one of them reaches
ends up as in `goal`, and the others are left alone. -/
theorem order_is_irrelevant (goal moves : Output) (schedule : List Write) (slot : Nat)
    (agree : ∀ write ∈ schedule, goal write.2 = some write.1) :
    run moves schedule slot = if slot ∈ schedule.map (·.2) then goal slot else moves slot := by
  fun_induction run moves schedule <;> grind [Output.write]

variable (tower : Tower) (schedule : List Write)

theorem makes_H (any_order : schedule.Perm (fork tower 0)) :
    run .blank schedule = .holding tower.H := by
  have writes := any_order.trans (slots_are_shared_out tower 0)
  have agree : ∀ write ∈ schedule, Output.holding tower.H write.2 = some write.1 :=
    fun _ made => List.mem_zipIdx_iff_getElem?.mp (writes.mem_iff.mp made)
  funext slot
  have reached : slot ∈ schedule.map (·.2) ↔ slot < tower.H.length := by
    rw [(writes.map _).mem_iff, List.zipIdx_map_snd]; simp
  rw [order_is_irrelevant _ _ _ _ agree]
  simp only [reached, Output.blank, Output.holding]
  grind

theorem move_count (any_order : schedule.Perm (fork tower 0)) :
    schedule.length = 2 ^ tower.disks - 1 := by
  rw [(any_order.trans (slots_are_shared_out tower 0)).length_eq]
  simp [Tower.H_length, Tower.moveCount]

end Parallel
