//! Bad input exits 2, with nothing on standard output and one message that names cause and remedy.

use crate::hanoi;

/// Each row: the arguments, the cause and the remedy.
const CASES: &str = "
solve -3 | negative | from 0 to 128
solve 2.5 | not a whole number | from 0 to 128
solve | disks is missing | N or --start
solve 129 | past the limit | from 0 to 128
count 1000001 | past the limit | from 0 to 1000000
solve 3 --from 2 --to 2 | the same peg | --from and --to
solve 3 --from 3 | --from names the last peg | add --to
solve 3 --to 1 | --to names the first peg | add --from
locate [1]/[]/[]/[] | has 4 pegs | three pegs
locate [1,2]/[]/[] | disk 2 lies on the smaller disk 1 | bottom to top
locate [1]/[]/[] --labels A,B,C,D | on three pegs | give three labels
solve 3 --to D | --to: there is no peg \"D\" | one of 1, 2, 3
solve 3 --strategy quick | 'quick' | recursive, iterative
solve 3 --format xml | 'xml' | text, pairs
solve 3 --template {peg} | no field \"peg\" | use {step}
solve 3 --template {to} --format json | json format takes no template | text, stacks or boards
solve 3 --labels A,B,A | \"A\" is repeated | a different name
solve 3 --labels A,,C | is empty | give each peg a name
solve 3 --labels A,B | 3 to 16 pegs, not 2 | give each a label
solve 3 --skip 8 | --skip is past the end | ends at step 7
solve 3 --take -1 | negative | a whole number
solve 3 --threads 1025 | past the limit | from 1 to 1024
solve 3 --threads 0 | too small | from 1 to 1024
solve 3 -o no/such/folder/moves.txt | cannot open | a folder that exists
solve 3 -o . | cannot open | name a file
solve 3 -o new-folder/ | cannot open | name a file
at 3 8 | step 8 is past the end | ends at step 7
at 3 | a number is missing | hanoi at 3 5
at 3 -1 | negative | a whole number
at 129 1 | past the limit | from 0 to 128
solve 3 --pegs 17 | past the limit | from 3 to 16
solve 3 --pegs 4 --labels A,B,C | 4 pegs, but 3 labels | one label for each
solve --start [1,2]/[]/[] | disk 2 lies on the smaller disk 1 | bottom to top
solve --start [3,1]/[]/[] | disk 2 is missing | every disk
solve --start [2,1]/[1]/[] | disk 1 is repeated | each disk once
solve --start [1]/[]/[] --goal [2,1]/[]/[] | the goal has 2 | the same disks
solve 3 --start [1]/[]/[] | the position has 1 | make the two agree
solve --pegs 4 --start [1]/[]/[] | the position has 3 | make the two agree
solve --start [1]/[]/[] --from 2 | not the whole tower | --start and --from
solve --goal []/[1]/[] --to 3 | not the whole tower | --goal and --to
count --start [2]/[1]/[]/[] | no efficient method is known | use three pegs
trace 17 | past the limit | from 0 to 16
trace 3 --labels A,B,C,D | on three pegs | give three labels
explore 11 -o page.html | past the limit | from 0 to 10
explore 3 | required | --output <FILE>
verify a b --labels 1,2,3 --start [1]/[]/[] --from 2 | not the whole tower | give only one
check -- no-such-program | cannot run \"no-such-program\" | such as ./solver
check --timeout 0 -- true | '0' | seconds above 0
check --disks 129 -- true | past the limit | from 0 to 128
check --labels A,B,C --to D -- true | no peg \"D\" | one of A, B, C
check | required | -- <PROGRAM>
compare 0 | too small | from 1 to 128
compare 4.. | not a whole number | a range such as 4..20
compare 9..4 | runs backwards | use 4..9
compare --strategy memo,quick | 'quick' | recursive, iterative
compare 4 --reports a b | cannot be used with | --reports
compare --runs 0 | too small | from 1 to 1000
compare --fail-if-slower 5 | required | --against
compare --against a --fail-if-slower -5 | '-5' | such as 5
compare --against a --reports b c | cannot be used with | --reports
compare 1 --against ./no-such | \"./no-such\" cannot be started | Name a `hanoi`
compare --reports no.json no.json | cannot open \"no.json\" | --format json
compare --reports Cargo.toml no.json | \"Cargo.toml\" is not a report | --format json
compare 128 -o no/such/folder/page.html | cannot open | a folder that exists
";

#[test]
fn each_fault_is_named_with_its_remedy() {
    for case in CASES.trim().lines() {
        let [line, cause, remedy] = case.split(" | ").collect::<Vec<_>>().try_into().unwrap();
        let output = hanoi(line).assert().code(2).stdout("").get_output().clone();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause) && message.contains(remedy), "{line}: {message}");
        assert_eq!(message.matches("error:").count(), 1, "{line}: {message}");
    }
}
