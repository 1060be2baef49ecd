use oraksil_rules::pairs::CardState::{Down, Matched, Up};
use oraksil_rules::pairs::{CardState, Change, Deck, DeckError, Pairs, Place, Refusal, Versus};
use oraksil_rules::{Game, GameId, Phase, Refused, Rng, Run, SetupError, Views};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::laws;
use crate::support::{setup, start};

fn places(game: &Pairs, state: CardState) -> Vec<Place> {
    let all = (0..game.cards().len() as u8).map(Place);
    all.filter(|place| game.cards()[place.index()].state == state).collect()
}

fn face(game: &Pairs, place: Place) -> u8 {
    game.cards()[place.index()].face()
}

/// The first card that is down, and another that is or is not its partner.
fn two(game: &Pairs, matching: bool) -> [Place; 2] {
    let down = places(game, Down);
    let other = down[1..].iter().find(|&&at| (face(game, at) == face(game, down[0])) == matching);
    [down[0], *other.unwrap()]
}

pub fn watch(run: &mut Run<Pairs>) {
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
}

/// Takes 200 ms.
fn turn(run: &mut Run<Pairs>, matching: bool) -> [Place; 2] {
    watch(run);
    let places = two(run.game(), matching);
    places.into_iter().for_each(|place| run.input(run.now() + 100, place).unwrap());
    places
}

fn clear_round(run: &mut Run<Pairs>) {
    watch(run);
    while !run.game().is_cleared() {
        turn(run, true);
    }
}

pub fn deck(pairs: &[[&str; 2]]) -> Result<Deck, DeckError> {
    Deck::new(pairs.iter().map(|pair| pair.map(String::from)).collect())
}

pub fn numbered_deck(pairs: usize) -> Result<Deck, DeckError> {
    Deck::new((0..pairs).map(|at| [format!("front {at}"), format!("back {at}")]).collect())
}

/// Of so few texts that many cards are alike.
pub fn tangled_deck(rng: &mut Rng) -> Vec<u8> {
    let pairs = 2 + rng.below(12);
    let mut card = || ["a", "b", "사과", "🍎"][rng.below(4) as usize];
    deck(&(0..pairs).map(|_| [card(), card()]).collect::<Vec<_>>()).unwrap().to_bytes()
}

fn start_deck(content: Vec<u8>, seed: &str) -> Result<Run<Pairs>, SetupError> {
    let mut setup = setup(GameId::Pairs, "mode=deck", seed);
    setup.variant = setup.variant.with_content(content)?;
    Run::new(setup, &[])
}

#[test]
fn the_laws_hold() {
    laws::hold::<Pairs>(
        |game, rng| {
            let partner = places(game, Up).first().and_then(|&up| {
                places(game, Down).into_iter().find(|&at| face(game, at) == face(game, up))
            });
            let any = Place(rng.below(game.cards().len().max(4) as u32 + 1) as u8);
            partner.filter(|_| rng.below(4) > 0).unwrap_or(any)
        },
        Some(tangled_deck),
    );
}

#[test]
fn each_board_has_two_cards_of_each_of_its_faces() {
    for (columns, rows) in [(4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (6, 6)] {
        let run = start::<Pairs>(&format!("board={columns}x{rows}"), "a");
        let mut faces: Vec<_> = run.game().cards().iter().map(|card| card.face()).collect();
        faces.sort();
        assert_eq!((run.game().columns(), run.game().rows()), (columns, rows));
        assert_eq!(faces, (0..columns * rows).map(|at| at as u8 / 2).collect::<Vec<_>>());
    }
}

#[test]
fn dailies_are_pinned_for_good() {
    for (date, expected) in [
        ("1970-01-01", "5262564471373010"),
        ("2026-03-15", "0262563357074114"),
        ("2028-02-29", "7202356140573461"),
        ("9999-12-31", "4705316371622450"),
    ] {
        let run = start::<Pairs>("mode=daily", date);
        let faces: String = run.game().cards().iter().map(|card| card.face().to_string()).collect();
        assert_eq!(faces, expected, "{date}");
    }
}

#[test]
fn the_shuffle_is_uniform() {
    const DEALS: usize = 12_000;
    let mut counts = [[0usize; 12]; 12];
    for seed in 0..DEALS {
        for (at, card) in start::<Pairs>("", &seed.to_string()).game().cards().iter().enumerate() {
            counts[at][usize::from(card.face()) * 2 + usize::from(card.is_back())] += 1;
        }
    }
    let squares = counts.as_flattened().iter().map(|count| count.abs_diff(DEALS / 12).pow(2));
    let chi_squared = squares.sum::<usize>() * 11 / DEALS;
    // A fair shuffle stays below this 999 times in 1,000, with 121 degrees of freedom.
    assert!(chi_squared < 175, "{chi_squared}");
}

#[test]
fn the_preview_turns_cards_up_one_by_one_and_takes_no_input() {
    for (query, cards, end) in [("", 12, 3000), ("mode=daily", 16, 3400), ("board=6x6", 36, 5400)] {
        let mut run = start::<Pairs>(query, "2026-03-15");
        for now in 0..end {
            assert_eq!(run.input(now, Place(cards - 1)), Err(Refused::Rule(Refusal::Watching)));
            let up = (0..cards).filter(|&at| now >= 1000 + 100 * u32::from(at)).map(Place);
            assert_eq!(places(run.game(), Up), up.collect::<Vec<_>>(), "{query} at {now}");
            assert_eq!(run.game().clock(now), 0);
        }
        run.advance(end);
        assert_eq!((run.game().phase(), places(run.game(), Up)), (Phase::Play, vec![]));
        assert_eq!((run.game().clock(end + 7), run.deadline()), (7, None));
    }
}

#[test]
fn the_score_is_the_time_from_the_clocks_start_to_the_last_match() {
    for (query, phase, begun) in [("", Phase::Watch, 3000), ("preview=0", Phase::Play, 0)] {
        let mut run = start::<Pairs>(query, "a");
        assert_eq!(run.game().phase(), phase);
        turn(&mut run, false);
        assert_eq!(run.game().score(), None);
        clear_round(&mut run);
        let game = run.game();
        assert_eq!((game.phase(), game.score(), game.turns()), (Phase::Won, Some(2400), 7));
        assert_eq!((run.now(), game.clock(99_999)), (begun + 2400, 2400));
    }
}

#[test]
fn a_card_clicked_twice_neither_matches_itself_nor_shows_its_partner() {
    let mut run = start::<Pairs>("preview=0", "a");
    run.input(0, Place(5)).unwrap();
    assert_eq!(run.input(1, Place(5)), Err(Refused::Rule(Refusal::AlreadyUp)));
    assert_eq!((places(run.game(), Up), run.game().found()), (vec![Place(5)], 0));
    assert_eq!(run.game().last_change(), (0, Change::Turned(Place(5))));
}

#[test]
fn a_match_stays_up_and_takes_no_more_input() {
    let mut run = start::<Pairs>("preview=0", "a");
    let [first, second] = turn(&mut run, true);
    assert_eq!(run.game().last_change(), (200, Change::Matched(first, second)));
    assert_eq!(run.input(9000, first), Err(Refused::Rule(Refusal::AlreadyUp)));
    assert_eq!(run.input(9000, Place(12)), Err(Refused::Rule(Refusal::NoSuchCard)));
    assert_eq!(places(run.game(), Matched), [first, second]);
}

#[test]
fn no_third_card_turns_during_the_wait() {
    let mut run = start::<Pairs>("preview=0", "a");
    let [first, second] = turn(&mut run, false);
    assert_eq!(run.game().last_change(), (200, Change::Mismatched(first, second)));
    assert_eq!(run.input(1199, Place(11)), Err(Refused::Rule(Refusal::Watching)));
    assert_eq!(places(run.game(), Up), [first, second]);
    run.input(1200, Place(11)).unwrap();
    assert_eq!(places(run.game(), Up), [Place(11)]);
}

#[test]
fn stages_give_five_seconds_less_each_down_to_twenty() {
    let mut run = start::<Pairs>("mode=stages", "a");
    for (cleared, seconds) in (0..).zip([60, 55, 50, 45, 40, 35, 30, 25, 20, 20]) {
        watch(&mut run);
        let game = run.game();
        assert_eq!((game.columns(), game.rows(), game.score()), (6, 4, Some(cleared)));
        assert_eq!(game.time_left(run.now()), Some(seconds * 1000));
        clear_round(&mut run);
        assert_eq!((run.game().phase(), run.game().score()), (Phase::Watch, Some(cleared + 1)));
    }
    run.advance(u32::MAX);
    assert_eq!((run.game().phase(), run.game().score()), (Phase::Lost, Some(10)));
    assert_eq!(run.game().clock(run.now()), 10 * 2400 + 20_000);
}

#[test]
fn a_stage_ends_on_its_millisecond_even_in_a_mismatch() {
    let mut run = start::<Pairs>("mode=stages&preview=0", "a");
    run.advance(59_500);
    turn(&mut run, false);
    assert_eq!(run.input(70_000, Place(23)), Err(Refused::Over));
    assert_eq!(run.game().last_change(), (60_000, Change::TimeUp));
    assert_eq!((run.game().time_left(70_000), run.game().score()), (Some(0), Some(0)));
}

#[test]
fn of_two_players_a_match_keeps_the_turn_and_a_mismatch_passes_it() {
    let mut run = start::<Pairs>("mode=versus", "a");
    for (matching, player, found, leader) in [
        (true, 0, [1, 0], Some(0)),
        (false, 1, [1, 0], Some(0)),
        (true, 1, [1, 1], None),
        (true, 1, [1, 2], Some(1)),
        (false, 0, [1, 2], Some(1)),
    ] {
        turn(&mut run, matching);
        watch(&mut run);
        let versus = run.game().versus().unwrap();
        assert_eq!((versus, versus.leader()), (Versus { player, found }, leader));
    }
    clear_round(&mut run);
    let summary = run.summary();
    assert_eq!((summary.phase, summary.score, summary.counts), (Phase::Won, None, false));
}

#[test]
fn a_deck_is_dealt_whole_in_even_rounds_whose_waits_are_not_timed() {
    for pairs in (2..=26).chain([199, 200]) {
        let mut run = start_deck(numbered_deck(pairs).unwrap().to_bytes(), "a").unwrap();
        let (mut sizes, mut texts) = (Vec::new(), Vec::new());
        while run.game().phase() != Phase::Won {
            clear_round(&mut run);
            let game = run.game();
            assert_eq!(game.columns() * game.rows(), game.cards().len());
            sizes.push(game.found());
            texts.extend(game.cards().iter().map(|&card| game.text(card).unwrap().to_owned()));
        }
        assert_eq!(Some(sizes.len()), run.game().rounds());
        sizes.sort();
        let (least, most) = (sizes[0], sizes[sizes.len() - 1]);
        assert!(least >= 2 && most <= 6 && most - least <= 1, "{sizes:?}");
        texts.sort();
        texts.dedup();
        assert_eq!((texts.len(), run.game().score()), (pairs * 2, Some(pairs as u32 * 200)));
    }
}

#[test]
fn cards_of_the_same_text_are_interchangeable() {
    /// Each turn is two texts, and whether they match. Seeds vary which copy is turned.
    fn check(pairs: &[[&str; 2]], turns: &[([&str; 2], bool)]) {
        for seed in 0..24 {
            let mut run = start_deck(deck(pairs).unwrap().to_bytes(), &seed.to_string()).unwrap();
            for &(texts, matches) in turns {
                let before = run.game().found();
                for text in texts {
                    let game = run.game();
                    let reads = |at: &Place| game.text(game.cards()[at.index()]) == Some(text);
                    run.input(0, places(game, Down).into_iter().find(reads).unwrap()).unwrap();
                }
                assert_eq!(run.game().found() > before, matches, "{texts:?} of {pairs:?}");
                watch(&mut run);
            }
            assert_eq!(run.game().phase(), Phase::Won);
        }
    }
    let (ax, bx, ay, aa) = (["a", "x"], ["b", "x"], ["a", "y"], ["a", "a"]);
    check(&[ax, bx], &[(["x", "x"], false), (["a", "b"], false), (["x", "b"], true), (ax, true)]);
    check(&[ax, ax], &[(aa, false), (ax, true), (ax, true)]);
    check(&[ax, ["x", "a"]], &[(ax, true), (ax, true)]);
    check(&[aa, ax], &[(ax, true), (aa, true)]);
    check(&[aa, ax], &[(aa, true), (ax, true)]);
    check(&[ax, bx, ay], &[(["b", "y"], false), (ax, true), (ax, false), (ay, true), (bx, true)]);
}

#[test]
fn no_way_of_matching_leaves_a_round_that_cannot_be_finished() {
    for seed in (0..200).map(|seed| seed.to_string()) {
        let mut rng = Rng::new(&seed, "player");
        let mut run = start_deck(tangled_deck(&mut rng), &seed).unwrap();
        let texts = |game: &Pairs| -> Vec<_> {
            game.cards().iter().map(|&card| game.text(card).unwrap().to_owned()).collect()
        };
        let dealt = texts(run.game());
        for _ in 0..2 * rng.below(run.game().cards().len() as u32 / 2) {
            let down = places(run.game(), Down);
            run.input(0, down[rng.below(down.len() as u32) as usize]).unwrap();
            if let (_, Change::Matched(first, second)) = run.game().last_change() {
                assert_eq!(face(run.game(), first), face(run.game(), second));
            }
            watch(&mut run);
        }
        clear_round(&mut run);
        assert_eq!(texts(run.game()), dealt);
    }
}

#[test]
fn a_deck_keeps_to_its_limits() {
    let with = |card: &str| deck(&[["a", "b"], ["c", card]]).err();
    assert_eq!(numbered_deck(1), Err(DeckError::TooFewPairs));
    assert_eq!(numbered_deck(201), Err(DeckError::TooManyPairs));
    assert_eq!(with(&"가".repeat(80)), None);
    assert_eq!(with(&"a".repeat(81)), Some(DeckError::LongCard));
    assert_eq!(["", " ", "a\nb"].map(with), [Some(DeckError::BadCard); 3]);
    for content in [&b""[..], b"a\nb\n", b"a\nb\nc\nd", b"a\nb\nc\nd\ne\n", b"a\nb\nc\n\xd8\x00\n"]
    {
        assert_eq!(start_deck(content.to_vec(), "a").err(), Some(SetupError::BadContent));
    }
}

#[test]
fn a_decks_bytes_are_frozen_and_take_two_a_syllable() {
    let bytes = deck(&[["사과", "é"], ["a", "字🍎"]]).unwrap().to_bytes();
    assert_eq!(bytes, b"\xc0\xac\xac\xfc\n\x80\xe9\na\n\xe0\x5b\x57\xe1\xf3\x4e\n");
}

#[test]
fn any_text_comes_back_from_a_decks_bytes() {
    let edges = "\u{a1}\u{10a}\u{2bff}\u{2c00}\u{abff}\u{ac00}\u{d7ff}\u{e000}\u{10ffff}";
    laws::for_all(200, vec(any::<char>(), 0..79), |letters| {
        let text: String = letters.into_iter().filter(|it| !it.is_control()).chain(['.']).collect();
        let deck = deck(&[[&text, edges], [edges, &text]]).unwrap();
        assert_eq!(Deck::from_bytes(&deck.to_bytes()), Some(deck));
    });
}

#[test]
fn a_seat_sees_a_face_only_while_it_shows_and_is_told_when_that_ends() {
    let shown = |run: &Run<Pairs>| {
        let view = run.game().seat_view();
        (view.cards.iter().flatten().count(), view.turns_down_at)
    };
    let mut run = start::<Pairs>("", "a");
    for (at, expected) in [(0, (0, None)), (1100, (2, None)), (2100, (12, Some(3000)))] {
        run.advance(at);
        assert_eq!(shown(&run), expected, "{at}");
    }
    watch(&mut run);
    assert_eq!(run.game().seat_view(), {
        let mut other = start::<Pairs>("", "b");
        watch(&mut other);
        other.game().seat_view()
    });
    turn(&mut run, false);
    assert_eq!(shown(&run), (2, Some(4200)));
    let [place, _] = turn(&mut run, true);
    let seat = run.game().seat_view();
    let card = seat.cards[place.index()].as_ref().unwrap();
    assert_eq!((card.face, card.is_matched), (face(run.game(), place), true));
    assert_eq!((shown(&run), seat.found(), seat.clock.read(5000)), ((2, None), 1, 2000));
    let rival = run.game().rival_view();
    assert_eq!((rival.found, rival.pairs, rival.turns), (1, 6, 2));
}
