import Lean

/-!
Fails if anything declared under `Hanoi/` rests on an axiom other than Lean's three standard ones.
That catches a `sorry`, a `native_decide` and an axiom of our own. It finds the files and their
declarations itself, so there is no list to keep up.
-/

open Lean

def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

def audit : CoreM Unit := do
  let env ← getEnv
  let mut checked := 0
  for (module, contents) in env.header.moduleNames.zip env.header.moduleData do
    if module.getRoot == `Hanoi then
      for name in contents.constNames do
        for used in ← collectAxioms name do
          unless standard.contains used do
            throwError "{name} in {module} rests on the axiom {used}"
        checked := checked + 1
  if checked == 0 then throwError "found nothing to check"
  IO.println s!"{checked} declarations rest on no axioms but {standard}"

def main : IO Unit := do
  initSearchPath (← findSysroot)
  let files := (← System.FilePath.walkDir "Hanoi").filter (·.extension == some "lean")
  let imports ← files.mapM fun file => return { module := ← moduleNameOfFileName file none }
  let env ← importModules imports {}
  discard <| audit.toIO { fileName := "Axioms.lean", fileMap := default } { env }
