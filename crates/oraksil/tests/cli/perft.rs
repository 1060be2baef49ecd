use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::support::oraksil;

fn perft(arguments: &[&str]) -> Assert {
    Command::from_std(oraksil()).arg("perft").args(arguments).assert()
}

#[test]
fn it_counts_the_ways_to_place_a_queue() {
    for (queue, leaves) in [("I", 17), ("IO", 153), ("i, o l", 5266), ("IOLJ", 188_374)] {
        perft(&[queue, "--json"]).success().stdout(format!("{{\"leaves\":{leaves}}}\n"));
    }
    perft(&["iol", "--threads", "1"]).success().stdout(contains("Queue   IOL\nLeaves  5,266\n"));
}

#[test]
fn a_bad_or_endless_queue_is_refused_with_the_cause() {
    for (queue, message) in [
        ("IOX", "'X' is no piece. Write the pieces as letters of IJLOSTZ"),
        ("", "the queue is empty"),
        ("IOLJSZTIOLJSZTIOLJSZT", "this would take centuries. Give fewer pieces"),
    ] {
        perft(&[queue]).code(1).stdout("").stderr(contains(message));
    }
}
