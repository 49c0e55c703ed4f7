import Hanoi.Rules

/-!
# H is the one shortest solution

The proofs follow `puzzle.md`. `grind` and `omega` do the routine steps; Lean checks what they find.
-/

namespace Puzzle

variable {n : Nat} {a b c : Peg} {p : Position} {m : Move} {moves first second : List Move}

/-! ## Playing one list after another -/

theorem play_append : p.play (first ++ second) = (p.play first).play second := by
  induction first generalizing p <;> simp [Position.play, *]

theorem allLegal_append :
    AllLegal n p (first ++ second) ↔ AllLegal n p first ∧ AllLegal n (p.play first) second := by
  induction first generalizing p <;> simp [AllLegal, Position.play, and_assoc, *]

/-! ## A disk never hinders a smaller one -/

/-- The moves that are legal without disk `n + 1` are those that are legal with it, but leave it. -/
theorem allLegal_without_largest :
    AllLegal n p moves ↔ AllLegal (n + 1) p moves ∧ ∀ m ∈ moves, m.disk ≠ n + 1 := by
  induction moves generalizing p <;> grind [AllLegal, Legal]

theorem largest_stays (legal : AllLegal n p moves) : p.play moves (n + 1) = p (n + 1) := by
  induction moves generalizing p with
  | nil => rfl
  | cons m rest ih =>
    have : n + 1 ≠ m.disk := by grind [legal.1.is_a_disk]
    simp [Position.play, ih legal.2, Position.apply, this]

/-! ## H is a solution -/

/-- Lemma 1. `generalizing` is what makes the induction range over every order of the pegs. -/
theorem H_is_a_solution (pegs : Distinct a b c) (start : Stacked n a p) :
    Solves n p c (H n a b c) := by
  induction n generalizing a b c p with
  | zero => grind [H, Solves, AllLegal, Stacked]
  | succ n ih =>
    -- The first half carries the smaller disks to `b`, and reaches position `q`.
    have ⟨legal₁, on_b⟩ : Solves n p b (H n a c b) := ih (by grind [Distinct]) (by grind [Stacked])
    let q := p.play (H n a c b)
    -- That frees the largest disk, whose move reaches position `r`.
    have on_a : q (n + 1) = a := by grind [largest_stays legal₁, Stacked]
    have legal₂ : Legal (n + 1) q ⟨n + 1, a, c⟩ := by constructor <;> grind [Stacked, Distinct]
    let r := q.apply ⟨n + 1, a, c⟩
    -- The second half carries the smaller disks onto it.
    have ⟨legal₃, on_c⟩ : Solves n r c (H n b a c) :=
      ih (by grind [Distinct]) (by grind [Stacked, Position.apply])
    have := largest_stays legal₃
    rw [allLegal_without_largest] at legal₁ legal₃
    rw [H, Solves, allLegal_append, play_append, Position.play]
    exact ⟨⟨legal₁.1, legal₂, legal₃.1⟩, by grind [Stacked, Position.apply]⟩

/-- Lemma 2. -/
theorem H_move_count : (H n a b c).length = 2 ^ n - 1 := by
  induction n generalizing a b c with
  | zero => rfl
  | succ n ih => grind [H, Nat.two_pow_pos n]

/-! ## No other solution is as short -/

theorem exists_third_peg (differ : a ≠ c) : ∃ b, Distinct a b c := by
  have : Distinct a .A c ∨ Distinct a .B c ∨ Distinct a .C c := by
    cases a <;> cases c <;> simp_all [Distinct]
  grind

theorem no_fourth_peg (pegs : Distinct a b c) (peg : Peg) : peg = a ∨ peg = b ∨ peg = c := by
  cases a <;> cases b <;> cases c <;> cases peg <;> simp_all [Distinct]

/-- Lemma 3. -/
theorem rest_on_third_peg (legal : Legal (n + 1) p m) (largest : m.disk = n + 1) :
    ∃ third, Distinct m.source third m.target ∧ Stacked n third p := by
  have ⟨third, pegs⟩ := exists_third_peg legal.changes_peg
  exact ⟨third, pegs, fun disk => by grind [no_fourth_peg pegs (p disk), Legal]⟩

/-- A list never moves `disk`, or it can be cut at the first move that does. -/
theorem cut_at_first (disk : Nat) (moves : List Move) :
    (∀ m ∈ moves, m.disk ≠ disk) ∨
      ∃ head m tail, moves = head ++ m :: tail ∧ m.disk = disk ∧ ∀ m ∈ head, m.disk ≠ disk := by
  cases found : moves.find? (·.disk = disk) with
  | none => exact .inl (by simpa using found)
  | some m =>
    have ⟨_, head, tail, _⟩ := List.find?_eq_some_iff_append.mp found
    exact .inr ⟨head, m, tail, by grind⟩

/-- Likewise at the last. -/
theorem cut_at_last (disk : Nat) (moves : List Move) :
    (∀ m ∈ moves, m.disk ≠ disk) ∨
      ∃ head m tail, moves = head ++ m :: tail ∧ m.disk = disk ∧ ∀ m ∈ tail, m.disk ≠ disk := by
  obtain never | ⟨tail, m, head, cut, _⟩ := cut_at_first disk moves.reverse
  · exact .inl (by simpa using never)
  · exact .inr ⟨head.reverse, m, tail.reverse, by simpa using congrArg List.reverse cut, by grind⟩

/-- Theorem 4, in one statement: a solution is H, or it is longer. -/
theorem H_or_longer (pegs : Distinct a b c) (start : Stacked n a p) (solves : Solves n p c moves) :
    moves = H n a b c ∨ 2 ^ n - 1 < moves.length := by
  induction n generalizing a b c p moves with
  | zero => cases moves <;> simp [H]
  | succ n ih =>
    have ⟨legal, done⟩ := solves
    have on_a : p (n + 1) = a := start _ (by omega) (by omega)
    have on_c : p.play moves (n + 1) = c := done _ (by omega) (by omega)
    -- The largest disk must move. Part 1 is what comes before its first move.
    obtain never | ⟨part₁, m, rest, rfl, largest, spared⟩ := cut_at_first (n + 1) moves
    · grind [largest_stays (allLegal_without_largest.mpr ⟨legal, never⟩), Distinct]
    have ⟨legal₁, legal_m, _⟩ := allLegal_append.mp legal
    have legal₁ := allLegal_without_largest.mpr ⟨legal₁, spared⟩
    have leaves_a : m.source = a := by grind [largest_stays legal₁, legal_m.is_on_source]
    have ⟨x, pegs₁, on_x⟩ := rest_on_third_peg legal_m largest
    have bound₁ : part₁ = H n a m.target x ∨ 2 ^ n - 1 < part₁.length :=
      ih (by grind [Distinct]) (by grind [Stacked]) ⟨legal₁, on_x⟩
    -- Part 3 is what comes after its last move, which may be the same one.
    obtain never | ⟨between, m', part₃, cut, largest', spared⟩ := cut_at_last (n + 1) (m :: rest)
    · grind
    rw [cut, ← List.append_assoc] at legal done on_c
    rw [play_append, Position.play] at done on_c
    have ⟨_, legal_m', legal₃⟩ := allLegal_append.mp legal
    have legal₃ := allLegal_without_largest.mpr ⟨legal₃, spared⟩
    have lands_on_c : m'.target = c := by grind [largest_stays legal₃, Position.apply]
    have ⟨y, pegs₃, on_y⟩ := rest_on_third_peg legal_m' largest'
    have bound₃ : part₃ = H n y m'.source c ∨ 2 ^ n - 1 < part₃.length :=
      ih (by grind [Distinct]) (by grind [Stacked, Position.apply]) ⟨legal₃, by grind [Stacked]⟩
    have := Nat.two_pow_pos n
    cases between with
    -- It moves once, so from `a` to `c`, with the smaller disks on `b`.
    | nil =>
      obtain ⟨rfl, rfl⟩ := List.cons.inj cut
      have : x = b ∧ y = b := by grind [Distinct, no_fourth_peg pegs x, no_fourth_peg pegs y]
      grind [H, H_move_count, cases Move]
    -- It moves more than once, and the list is longer than H.
    | cons => grind [H_move_count]

theorem no_solution_is_shorter
    (pegs : Distinct a b c) (start : Stacked n a p) (solves : Solves n p c moves) :
    2 ^ n - 1 ≤ moves.length := by
  grind [H_or_longer pegs start solves, H_move_count]

theorem only_H_is_that_short
    (pegs : Distinct a b c) (start : Stacked n a p) (solves : Solves n p c moves)
    (short : moves.length = 2 ^ n - 1) : moves = H n a b c := by
  grind [H_or_longer pegs start solves]

end Puzzle
