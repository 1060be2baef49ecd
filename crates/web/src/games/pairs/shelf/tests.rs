use oraksil_rules::pairs::Deck;

use super::{Refusal, Shelf, Shelved};

fn deck(title: &str, words: &[&str]) -> Shelved {
    let pairs = words.iter().map(|word| [word.to_string(), word.to_uppercase()]);
    Shelved::new(&Deck::new(pairs.collect()).expect("a deck"), title)
}

fn numbered(number: usize) -> Shelved {
    deck(&number.to_string(), &["a", &number.to_string()])
}

fn titles(shelf: &Shelf) -> Vec<&str> {
    shelf.decks().iter().map(|own| own.title.as_str()).collect()
}

#[test]
fn a_shelf_is_read_as_it_was_written_whatever_a_title_holds() {
    let mut shelf = Shelf::default();
    shelf.keep(deck(" 3단원\t낱말\r\n<b>\0 ", &["a", "b"]));
    shelf.study(deck("", &["c", "d"]), &[0, 1], &[0, 1], 7);
    assert_eq!(titles(&shelf), ["", "3단원 낱말 <b>"]);
    assert_eq!(Shelf::read(&format!("no deck\n{}", shelf.write())), shelf);
}

#[test]
fn studied_decks_make_way_for_later_ones_and_kept_ones_never_do() {
    let mut shelf = Shelf::default();
    shelf.keep(numbered(0));
    (1..=40).for_each(|number| shelf.study(numbered(number), &[], &[], 1));
    assert_eq!(shelf.decks().len(), 31);
    assert_eq!(titles(&shelf)[29..], ["11", "0"]);
}

#[test]
fn a_deck_is_on_the_shelf_once_and_a_link_does_not_rename_a_kept_one() {
    let mut shelf = Shelf::default();
    shelf.study(deck("From a link", &["a", "b"]), &[0, 1], &[1], 1);
    shelf.keep(deck("Mine", &["a", "b"]));
    shelf.keep(deck("Mine", &["a", "b"]));
    shelf.study(deck("From a link", &["a", "b"]), &[0], &[], 2);
    assert_eq!((titles(&shelf), shelf.decks()[0].missed()), (vec!["Mine"], vec![1]));
}

#[test]
fn misses_follow_their_pairs_through_an_edit_and_copies_share_them() {
    let (old, new) = (deck("Old", &["a", "b", "c"]), deck("New", &["c", "d", "a"]));
    let mut shelf = Shelf::default();
    shelf.study(old.clone(), &[0, 1, 2], &[1, 2], 1);
    shelf.replace(&old, new.clone());
    assert_eq!(shelf.decks()[0].missed(), [0]);
    shelf.copy(&new, "New");
    shelf.copy(&new, "New");
    assert_eq!(titles(&shelf), ["New", "New (3)", "New (2)"]);
    shelf.study(new, &[0, 1, 2], &[2], 2);
    assert!(shelf.decks().iter().all(|own| own.missed() == [2]));
}

#[test]
fn a_full_shelf_takes_no_more_and_still_lets_a_deck_be_changed() {
    let mut shelf = Shelf::default();
    (0..Shelf::MOST_KEPT).for_each(|number| shelf.keep(numbered(number)));
    assert_eq!(shelf.clone().changed(|own| own.keep(numbered(999))), Err(Refusal::TooMany));
    assert!(shelf.changed(|own| own.replace(&numbered(5), numbered(999))).is_ok());

    let largest = deck("", &["山".repeat(80).as_str(); 200]);
    let copies = |count| {
        Shelf::default().changed(|own| (0..count).for_each(|_| own.copy(&largest, "Large")))
    };
    assert_eq!((copies(7).err(), copies(8).err()), (None, Some(Refusal::TooLarge)));
}
