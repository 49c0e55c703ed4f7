import Hanoi.Binary

/-!
Prints windows of H for `.ci/lean` to compare with every strategy's. Each is a line with the
arguments of `hanoi` that ask for it, and then its moves. They come from `Binary.window`, which
`Binary.window_is_part_of_H` proves right.
-/

instance : ToString Peg where
  toString | .A => "1" | .B => "2" | .C => "3"

def printWindow (tower : Tower) (first len : Nat) : IO Unit := do
  unless first + len ≤ tower.moveCount do
    throw <| .userError "the theorem does not cover a window that runs past the last move"
  -- Without `--take`, the command has to find the end for itself.
  let take := if first + len = tower.moveCount then "" else s!" --take {len}"
  IO.println s!"solve {tower.disks} --from {tower.source} --to {tower.target} --skip {first}{take}"
  for m in Binary.window tower first len do
    IO.println s!"{m.disk} {m.source} {m.target}"

def usual (disks : Nat) : Tower := ⟨disks, .A, .B, .C⟩

def main : IO Unit := do
  -- Whole towers, with the pegs in every order.
  for disks in [0:9] do
    for (a, b, c) in [(Peg.A, Peg.B, Peg.C), (.B, .C, .A), (.C, .A, .B)] do
      printWindow ⟨disks, a, b, c⟩ 0 (2 ^ disks - 1)
      printWindow ⟨disks, a, c, b⟩ 0 (2 ^ disks - 1)
  -- Short windows: the start, the middle and the end of every taller tower.
  for disks in [9:129] do
    for first in [0, 2 ^ (disks - 1) - 50, 2 ^ disks - 101] do
      printWindow (usual disks) first 100
  -- Windows so long that `parallel` forks and `memo` copies its tallest towers.
  printWindow (usual 20) 0 (2 ^ 20 - 1)
  printWindow (usual 65) (2 ^ 64 - 100_000) 300_000
  printWindow (usual 127) (3 ^ 79) 300_000
  printWindow (usual 128) (2 ^ 128 - 300_001) 300_000
