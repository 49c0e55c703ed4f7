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

/-- Writes from slot `start` on, and returns the slot after its last. It is told no length. -/
def solve (tower : Tower) (start : Nat) (state : State) : Nat × State :=
  if tower.disks = 0 then (start, state)
  else if let some solved := state.memo[tower]? then
    let moves := state.moves.copyWithin solved.start solved.stop start
    (start + (solved.stop - solved.start), { state with moves })
  else
    let (middle, state) := solve tower.before start state
    let state := { state with moves := state.moves.write middle tower.largest }
    let (stop, state) := solve tower.after (middle + 1) state
    (stop, { state with memo := state.memo.insert tower ⟨start, stop⟩ })
termination_by tower.disks
decreasing_by all_goals grind [Tower.before, Tower.after]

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

/-- Lemma 1: a call adds H to the output, returns its end, and keeps the memo true. -/
theorem solve_appends (sound : Sound state done) :
    ∃ later, solve tower done.length state = ((done ++ tower.H).length, later) ∧
      Sound later (done ++ tower.H) := by
  induction height : tower.disks generalizing tower state done with
  | zero => rw [solve]; simpa [height, Tower.H_empty height]
  | succ n ih =>
    have tall : tower.disks ≠ 0 := by omega
    rw [solve, if_neg tall]
    split
    -- The tower is in the memo.
    next found =>
      have ⟨_, _, _, original⟩ := sound.entries _ _ found
      exact ⟨_, by simp [original], sound.copy found⟩
    -- It is not: first half, middle move, second half, and a new entry.
    have whole : done ++ tower.before.H ++ [tower.largest] ++ tower.after.H = done ++ tower.H := by
      simp [Tower.H_split tall]
    have ⟨_, first, sound⟩ := ih (tower := tower.before) sound (by simp [Tower.before, height])
    have ⟨_, second, sound⟩ :=
      ih (tower := tower.after) (sound.write tower.largest) (by simp [Tower.after, height])
    rw [whole] at second sound
    rw [List.length_append, List.length_singleton] at second
    simp only [first, second]
    exact ⟨_, rfl, sound.insert ⟨done, [], by simp⟩⟩

theorem from_nothing : ∃ later, solve tower 0 ⟨.blank, {}⟩ = (tower.H.length, later) ∧
    Sound later tower.H :=
  solve_appends (done := []) ⟨rfl, by simp⟩

theorem makes_H : (solve tower 0 ⟨.blank, {}⟩).2.moves = .holding tower.H := by
  grind [@from_nothing tower, Sound]

theorem move_count : (solve tower 0 ⟨.blank, {}⟩).1 = 2 ^ tower.disks - 1 := by
  grind [@from_nothing tower, Tower.H_length, Tower.moveCount]

end Memo
