import Hanoi.Tower

/-!
# `binary`

The model of `solve` in `crates/solver-binary/src/lib.rs`.
-/

namespace Binary

def trailingZeros (step : Nat) : Nat :=
  if step ≠ 0 ∧ step % 2 = 0 then trailingZeros (step / 2) + 1 else 0

/-- The tower's peg at place 0, 1 or 2 of the ring. -/
def ring (tower : Tower) (place : Nat) : Peg :=
  if tower.disks % 2 = 1 then
    match place with | 0 => tower.source | 1 => tower.spare | _ => tower.target
  else
    match place with | 0 => tower.source | 1 => tower.target | _ => tower.spare

def moveAt (tower : Tower) (step : Nat) : Move :=
  let bit := 2 ^ trailingZeros step
  ⟨trailingZeros step + 1, ring tower ((step - bit) % 3), ring tower ((step + bit) % 3)⟩

/-- The bit that turns on is worth 2ⁿ or more just when the step is a multiple of 2ⁿ. -/
theorem le_trailingZeros (n : Nat) {step : Nat} (counted : step ≠ 0) :
    n ≤ trailingZeros step ↔ step % 2 ^ n = 0 := by
  induction n generalizing step with
  | zero => simp [Nat.mod_one]
  | succ n ih =>
    rw [trailingZeros, Nat.pow_succ', Nat.mod_mul]
    have := @ih (step / 2)
    grind

/-- Counts on from `last`, until the bit that turns on has no disk. It is told no length, so Lean
accepts it only with a proof that it stops: the next multiple of 2ⁿ draws nearer. -/
def count (tower : Tower) (last : Nat) : List Move :=
  let step := last + 1
  if trailingZeros step ≥ tower.disks then [] else moveAt tower step :: count tower step
termination_by 2 ^ tower.disks - last % 2 ^ tower.disks
decreasing_by
  have := le_trailingZeros tower.disks (Nat.add_one_ne_zero last)
  have := Nat.mod_lt last (Nat.two_pow_pos tower.disks)
  have := Nat.mod_add_mod last (2 ^ tower.disks) 1
  have := @Nat.mod_eq_of_lt (last % 2 ^ tower.disks + 1) (2 ^ tower.disks)
  have := Nat.mod_self (2 ^ tower.disks)
  grind

def solve (tower : Tower) : List Move := count tower 0

/-- The `len` moves from index `first` on. `List.range' s k` is the `k` numbers from `s` up. -/
def window (tower : Tower) (first len : Nat) : List Move :=
  (List.range' (first + 1) len).map (moveAt tower)

/-- The counter makes a move for each of the steps that lie before 2ⁿ, and stops there. -/
theorem count_stops (tower : Tower) (last left : Nat) (sum : last + left + 1 = 2 ^ tower.disks) :
    count tower last = window tower last left := by
  induction left generalizing last with
  | zero => rw [count, if_pos ((le_trailingZeros _ (by omega)).mpr (by simp [← sum]))]; rfl
  | succ left ih =>
    have has_disk : ¬ tower.disks ≤ trailingZeros (last + 1) := by
      rw [le_trailingZeros _ (by omega), Nat.mod_eq_of_lt (by omega)]; omega
    rw [count, if_neg has_disk, ih (last + 1) (by omega)]; rfl

theorem solve_is_a_window (tower : Tower) : solve tower = window tower 0 (2 ^ tower.disks - 1) :=
  count_stops tower 0 _ (by have := Nat.two_pow_pos tower.disks; omega)

theorem move_count (tower : Tower) : (solve tower).length = 2 ^ tower.disks - 1 := by
  simp [solve_is_a_window, window]

/-- Lemma 1: an odd multiple of 2ⁿ has n trailing zeros. -/
theorem trailingZeros_of_middle (n k : Nat) : trailingZeros (2 ^ n * (2 * k + 1)) = n := by
  induction n with
  | zero => rw [trailingZeros]; grind
  | succ n ih =>
    have : 2 ^ (n + 1) * (2 * k + 1) = 2 * (2 ^ n * (2 * k + 1)) := by grind
    rw [this, trailingZeros]
    simp [ih, Nat.mul_eq_zero]

/-- Lemma 2: between `p` and `p + 2ⁿ`, where `p` is a multiple of 2ⁿ, the steps carry n disks from
place `p` to place `p + 2ⁿ`. The spare is the place that is left, `p + 2 · 2ⁿ`. -/
theorem steps_between (tower : Tower) (n k p : Nat) (multiple : p = 2 ^ n * k) :
    window tower p (2 ^ n - 1) = H n
      (ring tower (p % 3)) (ring tower ((p + 2 * 2 ^ n) % 3)) (ring tower ((p + 2 ^ n) % 3)) := by
  induction n generalizing k p with
  | zero => rfl
  | succ n ih =>
    have := Nat.two_pow_pos n
    -- The steps fall into those before `p + 2ⁿ`, that one, and those after it.
    have parts : window tower p (2 ^ (n + 1) - 1) = window tower p (2 ^ n - 1) ++
        moveAt tower (p + 2 ^ n) :: window tower (p + 2 ^ n) (2 ^ n - 1) := by
      have len : 2 ^ (n + 1) - 1 = (2 ^ n - 1) + (2 ^ n - 1 + 1) := by omega
      have middle : p + 1 + (2 ^ n - 1) = p + 2 ^ n := by omega
      simp [window, len, ← List.range'_append_1, List.range'_succ, middle]
    have odd : p + 2 ^ n = 2 ^ n * (2 * k + 1) := by grind
    have zeros : trailingZeros (p + 2 ^ n) = n := by rw [odd, trailingZeros_of_middle]
    rw [parts, ih (2 * k) p (by grind), ih (2 * k + 1) _ odd, H]
    -- Part by part the two sides now agree, since the places agree mod 3.
    simp only [moveAt, zeros]
    congr 3 <;> first | omega | (congr 1; omega)

/-- Lemma 3: the parity of n decides where the tower ends. -/
theorem last_place (n : Nat) : 2 ^ n % 3 = if n % 2 = 1 then 2 else 1 := by
  induction n <;> grind

theorem makes_H (tower : Tower) : solve tower = tower.H := by
  rw [solve_is_a_window, steps_between tower tower.disks 0 0 rfl, Tower.H]
  by_cases odd : tower.disks % 2 = 1 <;> simp [ring, Nat.mul_mod, last_place, odd]

/-- Any window is that stretch of H. `Windows.lean` prints these, to test the Rust against. -/
theorem window_is_part_of_H (tower : Tower) (first len : Nat)
    (inside : first + len ≤ tower.moveCount) :
    window tower first len = (tower.H.drop first).take len := by
  rw [← makes_H, solve_is_a_window]
  apply List.ext_getElem <;> grind [window, Tower.moveCount]

end Binary
