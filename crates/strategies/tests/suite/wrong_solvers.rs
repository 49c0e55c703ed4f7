//! The suite can fail: the check meant for each mistake catches it, and for the right reason.

use hanoi_conformance::checks;

use crate::mistakes::{self, By};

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
        the_tower_ends_on_the_target says "the last position of Tower { smallest: 1, disks: 2,",
        windows_of_every_height_of_tower_are_right says "differs at slot 0 of 100, from index 0 ";
    swapped_arguments:
        every_move_is_legal says "a larger disk may not go on a smaller";
    bad_seek:
        every_window_of_a_small_tower_is_right says "differs at slot 0 of 1, from index 1 ",
        any_chunking_gives_the_same_moves says "the oracle differs";
    longer_path:
        there_are_two_to_the_n_minus_one_moves says "the steps that 1 disks take",
        no_solution_is_shorter says "the shortest way";
    skipped_slot:
        every_move_is_legal says "step 4001 ",
        each_disk_moves_twice_as_often_as_the_next_larger says "moves by disk, of 12 disks";
    narrow_counter:
        windows_across_word_boundaries_are_right says "from index 18446744073709551616 ",
        windows_at_the_ends_and_middle_of_128_disks_are_right says "the oracle differs";
    always_from_disk_one:
        a_tower_may_start_above_disk_one says "from index 0 of Tower { smallest: 2, disks: 1,";
    tall_towers_from_disk_one:
        a_tower_may_start_above_disk_one says "from index 5 of Tower { smallest: 69, disks: 60,";
    always_the_usual_pegs:
        all_six_pairs_of_pegs_work says "the oracle differs",
        a_tower_may_use_pegs_beyond_the_third says "the oracle differs";
}

#[test]
fn the_subtle_mistakes_make_only_legal_moves() {
    for mistake in [mistakes::swapped_parity, mistakes::longer_path, mistakes::bad_seek] {
        checks::every_move_is_legal(&By(mistake));
    }
}

hanoi_conformance::suite!(without_a_mistake, By(mistakes::right));
