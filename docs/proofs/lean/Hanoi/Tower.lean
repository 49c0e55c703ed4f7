import Hanoi.Puzzle

/-!
# Towers

The model of `Tower` in `crates/core/src/tower.rs`. Its `split` returns `before`, `largest` and
`after` together, or `None` if there are no disks.
-/

structure Tower where
  disks : Nat
  source : Peg
  spare : Peg
  target : Peg
  deriving DecidableEq, Hashable

namespace Tower

variable (t : Tower)

def before : Tower := ⟨t.disks - 1, t.source, t.target, t.spare⟩
def largest : Move := ⟨t.disks, t.source, t.target⟩
def after : Tower := ⟨t.disks - 1, t.spare, t.source, t.target⟩

def moveCount : Nat := 2 ^ t.disks - 1

/-- H for this tower: what each model must yield. -/
def H : List Move := _root_.H t.disks t.source t.spare t.target

theorem H_length : t.H.length = t.moveCount := Puzzle.H_move_count

variable {t}

theorem H_empty (empty : t.disks = 0) : t.H = [] := by
  simp [H, empty, _root_.H]

theorem H_split (tall : t.disks ≠ 0) : t.H = t.before.H ++ t.largest :: t.after.H := by
  obtain ⟨_ | n, a, b, c⟩ := t
  · contradiction
  · rfl

end Tower
