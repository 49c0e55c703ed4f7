import Hanoi.Tower

/-!
# `binary`

The model of `formula`, `ring`, `move_at` and `fill` in `crates/solver-binary/src/lib.rs`.
-/

namespace Binary

def trailingZeros (step : Nat) : Nat :=
  if step ≠ 0 ∧ step % 2 = 0 then trailingZeros (step / 2) + 1 else 0

/-- The trailing zeros of `step`, and the places that its disk leaves and lands on. -/
def formula (step : Nat) : Nat × Nat × Nat :=
  let zeros := trailingZeros step
  let bit := 2 ^ zeros
  (zeros, (step - bit) % 3, (step % 3 + bit % 3) % 3)

/-- The tower's peg at place 0, 1 or 2 of the ring. -/
def ring (tower : Tower) (place : Nat) : Peg :=
  if tower.disks % 2 = 0 then
    match place with | 0 => tower.source | 1 => tower.target | _ => tower.spare
  else
    match place with | 0 => tower.source | 1 => tower.spare | _ => tower.target

def moveAt (tower : Tower) (step : Nat) : Move :=
  let (zeros, leaves, lands) := formula step
  ⟨1 + zeros, ring tower leaves, ring tower lands⟩

/-- The `len` moves from index `first` on. `List.range' s k` is the `k` numbers from `s` up. -/
def window (tower : Tower) (first len : Nat) : List Move :=
  (List.range' (first + 1) len).map (moveAt tower)

def solve (tower : Tower) : List Move := window tower 0 tower.moveCount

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
    simp only [moveAt, formula, zeros]
    congr 3 <;> first | omega | (congr 1; omega)

/-- Lemma 3: the parity of n decides where the tower ends. -/
theorem last_place (n : Nat) : 2 ^ n % 3 = if n % 2 = 0 then 1 else 2 := by
  induction n <;> grind

theorem makes_H (tower : Tower) : solve tower = tower.H := by
  rw [solve, Tower.moveCount, steps_between tower tower.disks 0 0 rfl, Tower.H]
  by_cases even : tower.disks % 2 = 0 <;> simp [ring, Nat.mul_mod, last_place, even]

theorem move_count (tower : Tower) : (solve tower).length = 2 ^ tower.disks - 1 := by
  simp [solve, window, Tower.moveCount]

/-- Any window is that stretch of H. `Windows.lean` prints these, to test the Rust against. -/
theorem window_is_part_of_H (tower : Tower) (first len : Nat)
    (inside : first + len ≤ tower.moveCount) :
    window tower first len = (tower.H.drop first).take len := by
  rw [← makes_H, solve]
  apply List.ext_getElem <;> grind [window]

end Binary
