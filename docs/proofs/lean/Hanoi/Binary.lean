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

/-! ## The bit trick -/

/-- An odd step has no trailing zeros, and an even one has one more than its half. So a claim about
the lowest one-bit can be proved for odd steps, and then carried from each step to its double. -/
theorem lowest_bit_induction {claim : (step bit : Nat) → Prop}
    (odd : ∀ half, claim (2 * half + 1) 1)
    (double : ∀ half bit, half ≠ 0 → claim half bit → claim (2 * half) (2 * bit))
    {step : Nat} (counted : step ≠ 0) : claim step (2 ^ trailingZeros step) := by
  fun_induction trailingZeros step with
  | case1 step even ih =>
    have := double (step / 2) _ (by omega) (ih (by omega))
    rwa [show 2 * (step / 2) = step by omega, ← Nat.pow_succ'] at this
  | case2 step _ =>
    have := odd (step / 2)
    rwa [show 2 * (step / 2) + 1 = step by omega] at this

/-- Lemma 4, for the source. Lean writes `&`, `|` and `^` as `&&&`, `|||` and `^^^`. -/
theorem and_is_the_source {m : Nat} (counted : m ≠ 0) :
    m &&& (m - 1) = m - 2 ^ trailingZeros m := by
  refine lowest_bit_induction (claim := fun m bit => m &&& (m - 1) = m - bit) ?_ ?_ counted
  -- Each case works out the last bit of the result, and then the bits above it.
  · intro half
    have last := @Nat.and_mod_two_eq_one (2 * half + 1) (2 * half)
    have rest := @Nat.and_div_two (2 * half + 1) (2 * half)
    rw [show (2 * half + 1) / 2 = half by omega, show 2 * half / 2 = half by omega,
      Nat.and_self] at rest
    rw [Nat.add_sub_cancel]; omega
  · intro half bit _ ih
    have last := @Nat.and_mod_two_eq_one (2 * half) (2 * half - 1)
    have rest := @Nat.and_div_two (2 * half) (2 * half - 1)
    rw [show 2 * half / 2 = half by omega, show (2 * half - 1) / 2 = half - 1 by omega] at rest
    omega

/-- Lemma 4, for the target. -/
theorem or_is_the_target {m : Nat} (counted : m ≠ 0) :
    (m ||| (m - 1)) + 1 = m + 2 ^ trailingZeros m := by
  refine lowest_bit_induction (claim := fun m bit => (m ||| (m - 1)) + 1 = m + bit) ?_ ?_ counted
  · intro half
    have last := @Nat.or_mod_two_eq_one (2 * half + 1) (2 * half)
    have rest := @Nat.or_div_two (2 * half + 1) (2 * half)
    rw [show (2 * half + 1) / 2 = half by omega, show 2 * half / 2 = half by omega,
      Nat.or_self] at rest
    rw [Nat.add_sub_cancel]; omega
  · intro half bit _ ih
    have last := @Nat.or_mod_two_eq_one (2 * half) (2 * half - 1)
    have rest := @Nat.or_div_two (2 * half) (2 * half - 1)
    rw [show 2 * half / 2 = half by omega, show (2 * half - 1) / 2 = half - 1 by omega] at rest
    omega

/-! ## The Gray code -/

def gray (m : Nat) : Nat := m ^^^ (m / 2)

/-- A word is that of `m / 2`, followed by a 1 if the last two bits of `m` differ. -/
theorem gray_last_bit (m : Nat) : gray m = 2 * gray (m / 2) + (m + m / 2) % 2 := by
  have last := @Nat.xor_mod_two_eq_one m (m / 2)
  have rest := @Nat.xor_div_two m (m / 2)
  unfold gray; omega

/-- Lemma 5: the words before and after step `m` differ in one bit, that of the disk that moves. -/
theorem gray_change_names_the_disk {m : Nat} (counted : m ≠ 0) :
    gray (m - 1) ^^^ gray m = 2 ^ trailingZeros m := by
  have parts (a b : Nat) : gray a ^^^ gray b =
      2 * (gray (a / 2) ^^^ gray (b / 2)) + (a + a / 2 + b + b / 2) % 2 := by
    have last := @Nat.xor_mod_two_eq_one (gray a) (gray b)
    have rest := @Nat.xor_div_two (gray a) (gray b)
    have := gray_last_bit a
    have := gray_last_bit b
    rw [show gray a / 2 = gray (a / 2) by omega, show gray b / 2 = gray (b / 2) by omega] at rest
    omega
  refine lowest_bit_induction (claim := fun m bit => gray (m - 1) ^^^ gray m = bit) ?_ ?_ counted
  · intro half
    rw [parts, show (2 * half + 1 - 1) / 2 = half by omega, show (2 * half + 1) / 2 = half by omega,
      Nat.xor_self]
    omega
  · intro half bit _ ih
    rw [parts, show (2 * half - 1) / 2 = half - 1 by omega, show 2 * half / 2 = half by omega]
    omega

/-- Lemma 6: the counter's 2ⁿ values give words of n bits, and each such word exactly once. -/
theorem gray_has_each_word_once (n : Nat) :
    (∀ m < 2 ^ n, gray m < 2 ^ n) ∧
    ∀ word < 2 ^ n, ∃ m < 2 ^ n, gray m = word ∧ ∀ other < 2 ^ n, gray other = word → other = m := by
  refine ⟨fun m small => Nat.xor_lt_two_pow small (by omega), ?_⟩
  induction n with
  | zero => exact fun word _ => ⟨0, by omega, by simp [gray]; omega, by omega⟩
  | succ n ih =>
    intro word small
    -- The upper bits of the word give those of `m`, and its last bit then gives the last of `m`.
    obtain ⟨half, _, upper, only⟩ := ih (word / 2) (by omega)
    refine ⟨2 * half + (word + half) % 2, by omega, ?_, fun other _ same => ?_⟩
    · rw [gray_last_bit, show (2 * half + (word + half) % 2) / 2 = half by omega]; omega
    · rw [gray_last_bit] at same
      have := only (other / 2) (by omega) (by omega)
      omega

end Binary
