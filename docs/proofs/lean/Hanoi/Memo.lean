import Std.Data.HashMap
import Hanoi.Output
import Hanoi.Tower

/-!
# `memo`

The model of `solve` in `crates/solver-memo/src/lib.rs`. The memo holds no moves, only slots, and a
copy goes from one part of the output to another.
-/

namespace Memo

/-- `start..stop` -/
structure Slots where
  start : Nat
  stop : Nat

/-- The two things that Rust's `solve` changes. -/
structure State where
  moves : Output
  memo : Std.HashMap Tower Slots

def solve (tower : Tower) (slots : Slots) (state : State) : State :=
  if tower.disks = 0 then state
  else if let some solved := state.memo[tower]? then
    { state with moves := state.moves.copyWithin solved.start solved.stop slots.start }
  else
    let middle := (slots.start + slots.stop) / 2
    let state := solve tower.before ⟨slots.start, middle⟩ state
    let state := { state with moves := state.moves.write middle tower.largest }
    let state := solve tower.after ⟨middle + 1, slots.stop⟩ state
    { state with memo := state.memo.insert tower slots }
termination_by tower.disks
decreasing_by all_goals grind [Tower.before, Tower.after]

/-- The output for a whole tower, starting from an empty memo. -/
def fill (tower : Tower) : Output := (solve tower ⟨0, tower.moveCount⟩ ⟨.blank, {}⟩).moves

/-- Within `done`, these slots hold H of `tower`. -/
def Holds (done : List Move) (slots : Slots) (tower : Tower) : Prop :=
  ∃ left right, done = left ++ tower.H ++ right ∧
    slots = ⟨left.length, left.length + tower.H.length⟩

/-- The invariant: the output holds `done`, and every entry of the memo is true. -/
structure Sound (state : State) (done : List Move) : Prop where
  output : state.moves = .holding done
  entries : ∀ (tower : Tower) slots, state.memo[tower]? = some slots → Holds done slots tower

variable {state : State} {done : List Move} {slots : Slots} {tower : Tower}

/-- An entry stays true as the output grows. -/
theorem Holds.append (holds : Holds done slots tower) (more : List Move) :
    Holds (done ++ more) slots tower :=
  have ⟨left, right, _⟩ := holds
  ⟨left, right ++ more, by grind⟩

/-! Each of the three things that `solve` does keeps the invariant. -/

theorem Sound.write (sound : Sound state done) (m : Move) :
    Sound { state with moves := state.moves.write done.length m } (done ++ [m]) where
  output := by
    funext slot
    simp only [sound.output, Output.write, Output.holding]
    grind
  entries _ _ entry := (sound.entries _ _ entry).append _

theorem Sound.copy (sound : Sound state done) (found : state.memo[tower]? = some slots) :
    Sound { state with moves := state.moves.copyWithin slots.start slots.stop done.length }
      (done ++ tower.H) where
  output := by
    obtain ⟨left, right, rfl, rfl⟩ := sound.entries _ _ found
    funext slot
    simp only [sound.output, Output.copyWithin, Output.holding]
    grind
  entries _ _ entry := (sound.entries _ _ entry).append _

theorem Sound.insert (sound : Sound state done) (holds : Holds done slots tower) :
    Sound { state with memo := state.memo.insert tower slots } done where
  output := sound.output
  entries := by grind [sound.entries]

/-- Lemma 1: given the next 2ⁿ − 1 slots, a call adds H to the output, and keeps the memo true. -/
theorem solve_appends (sound : Sound state done)
    (fits : slots = ⟨done.length, done.length + tower.H.length⟩) :
    Sound (solve tower slots state) (done ++ tower.H) := by
  induction height : tower.disks generalizing tower slots state done with
  | zero => rw [solve]; simpa [height, Tower.H_empty height]
  | succ n ih =>
    have tall : tower.disks ≠ 0 := by omega
    rw [solve, if_neg tall]
    split
    -- The tower is in the memo.
    next found => exact fits ▸ sound.copy found
    -- It is not: first half, middle move, second half, and a new entry.
    have parts := Tower.H_split tall
    have halves : tower.after.H.length = tower.before.H.length := by
      simp [Tower.H_length, Tower.moveCount, Tower.before, Tower.after]
    have middle : (slots.start + slots.stop) / 2 = (done ++ tower.before.H).length := by grind
    have whole : done ++ tower.H = done ++ tower.before.H ++ [tower.largest] ++ tower.after.H := by
      simp [parts]
    refine Sound.insert ?_ ⟨done, [], by simp, fits⟩
    rw [middle, whole]
    refine ih (Sound.write ?_ _) (by grind) (by simp [Tower.after, height])
    exact ih sound (by grind) (by simp [Tower.before, height])

theorem makes_H (tower : Tower) : fill tower = .holding tower.H := by
  have sound : Sound ⟨.blank, {}⟩ [] := ⟨rfl, by simp⟩
  exact (solve_appends sound (by simp [Tower.H_length])).output

/-- The slots that get a move are exactly the first 2ⁿ − 1. -/
theorem move_count (tower : Tower) (slot : Nat) :
    (fill tower slot).isSome ↔ slot < 2 ^ tower.disks - 1 := by
  simp [makes_H, Output.holding, Tower.H_length, Tower.moveCount]

end Memo
