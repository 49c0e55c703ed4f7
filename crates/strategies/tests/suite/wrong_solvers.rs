//! The suite can fail: the check meant for each mistake catches it, and for the right reason.

use hanoi_conformance::checks;

use crate::mistakes::{self, By};

/// Declares a test for each check that is listed under a mistake: it must fail, with that message.
macro_rules! caught {
    ($($mistake:ident: $($check:ident says $message:literal),+;)+) => {$(
        mod $mistake {
            use super::*;
            $(
                #[test]
                #[should_panic(expected = $message)]
                fn $check() {
                    checks::$check(&By(mistakes::$mistake));
                }
            )+
        }
    )+};
}

caught! {
    swapped_parity:
        the_tower_ends_on_the_target says "2 disks from peg 1 to peg 3: step 1 is wrong.
  made: Move disk 1 from peg 1 to peg 3
  due:  Move disk 1 from peg 1 to peg 2
The moves are legal, but the tower ends on the spare peg, 2: ",
        windows_of_every_height_of_tower_are_right says "2 disks from peg 1 to peg 3: step 1 is";
    swapped_arguments:
        every_move_is_legal says "Step 2 breaks a rule: a larger disk may not go on a smaller.";
    bad_seek:
        every_window_of_a_small_tower_is_right says "in a window of 1 after step 1: step 2 is",
        any_chunking_gives_the_same_moves says "look at `window.first()`";
    longer_path:
        there_are_two_to_the_n_minus_one_moves says "1 disk from peg 1 to peg 3: step 1 is wrong.",
        no_solution_is_shorter says "step 1 is wrong";
    goes_on:
        there_are_two_to_the_n_minus_one_moves says "too many.\n  disks: 1\n  made:  2\n  due:   1";
    skipped_slot:
        every_move_is_legal says "step 4001 is wrong.\n  made: nothing",
        each_disk_moves_twice_as_often_as_the_next_larger says "12 disks from peg 1 to peg 3: ";
    narrow_counter:
        windows_across_word_boundaries_are_right says "after step 18446744073709551616: ",
        windows_at_the_ends_and_middle_of_128_disks_are_right says "128 disks from peg 1 to peg 3";
    always_from_disk_one:
        a_tower_may_start_above_disk_one says "Disk 2 alone from peg 1 to peg 3: ";
    tall_towers_from_disk_one:
        a_tower_may_start_above_disk_one says "Disks 69 to 128 from peg 1 to peg 3, in a window";
    always_the_usual_pegs:
        all_six_pairs_of_pegs_work says "1 disk from peg 1 to peg 2: ",
        a_tower_may_use_pegs_beyond_the_third says "1 disk from peg 1 to peg 4 by way of peg 2: ",
        renaming_the_pegs_renames_the_moves says "names in the moves.\n1 disk from peg 1 to peg 2: ";
    seek_on_the_usual_pegs:
        any_chunking_gives_the_same_moves says "2 disks from peg 1 to peg 2, in a window of 1 after \
            step 1: step 2 is wrong.",
        a_solution_reversed_solves_the_reverse_puzzle says "reversed.\n2 disks from peg 3 to peg 1, ";
}

#[test]
fn the_subtle_mistakes_make_only_legal_moves() {
    for mistake in [mistakes::swapped_parity, mistakes::longer_path, mistakes::bad_seek] {
        checks::every_move_is_legal(&By(mistake));
    }
}

hanoi_conformance::suite!(without_a_mistake, By(mistakes::right));
