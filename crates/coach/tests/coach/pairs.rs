use oraksil_coach::pairs::{Seen, Verdict, average_turns, hint, review};
use oraksil_rules::pairs::{CardState, Deck, Pairs, Place};
use oraksil_rules::{Game, Phase, Playback, Rng, Run};

use crate::replays::{altered, play, start, watch};

fn board(query: &str) -> Run<Pairs> {
    start(query, "2026-03-15", Vec::new())
}

/// Each letter is a card: `ax bx` is two pairs.
fn deck(pairs: &str, seed: &str) -> Run<Pairs> {
    let pairs = pairs.split(' ').map(|pair| [pair[..1].into(), pair[1..].into()]);
    start("mode=deck", seed, Deck::new(pairs.collect()).unwrap().to_bytes())
}

fn down(game: &Pairs) -> Vec<Place> {
    let all = (0..game.cards().len() as u8).map(Place);
    all.filter(|place| game.cards()[place.index()].state == CardState::Down).collect()
}

/// `aA` is a board's first pair. Of a deck's cards with one text, a capital is the last.
fn turn(run: &mut Run<Pairs>, turns: &str) {
    for name in turns.chars().filter(|&name| name != ' ') {
        watch(run);
        let (game, small) = (run.game(), name.to_ascii_lowercase());
        let mut named = down(game).into_iter().filter(|place| {
            let card = game.cards()[place.index()];
            game.text(card).map_or(card.face() == small as u8 - b'a', |it| it.starts_with(small))
        });
        let place = if name == small { named.next() } else { named.next_back() };
        play(run, 100, place.unwrap());
    }
}

fn follow_hints(run: &mut Run<Pairs>, rounds: usize) {
    while !(run.game().is_cleared() && run.game().round() == rounds) {
        watch(run);
        let [first, second] = hint(run.game()).unwrap();
        play(run, 100, first);
        assert_eq!(hint(run.game()), Some([first, second]));
        play(run, 100, second);
    }
}

/// Forgets nothing, and turns new cards at random.
fn play_perfectly(run: &mut Run<Pairs>, rng: &mut Rng) {
    let (mut new, mut seen) = (down(run.game()), Vec::new());
    rng.shuffle(&mut new);
    while !run.game().is_cleared() {
        let game = run.game().clone();
        let partner = |one| seen.iter().copied().find(|&other| game.would_match(one, other));
        let first = seen.iter().copied().find(|&one| partner(one).is_some());
        let first = first.or_else(|| new.pop()).unwrap();
        let second = partner(first).or_else(|| new.pop()).unwrap();
        for place in [first, second] {
            play(run, 100, place);
            seen.push(place);
        }
    }
}

#[test]
fn each_turn_is_judged_by_what_had_been_seen() {
    use Verdict::*;
    for (mut run, turns, expected) in [
        (board("preview=0"), "ab Aa", &[Explored, Remembered][..]),
        (board("preview=0"), "ab Ac", &[Explored, Forgot]),
        (board("preview=0"), "ab ac db", &[Explored, Repeated, Repeated]),
        (board("preview=0"), "ab aA c", &[Explored, Lucky]),
        (board(""), "aA bc Bd Cc", &[RememberedPreview, ForgotPreview, Forgot, Remembered]),
        (board("mode=versus"), "ab Aa", &[Explored, Remembered]),
        (deck("ax by", "a"), "ax by", &[Lucky, LastPair]),
        // Either x is a partner of a and of b.
        (deck("ax bx cy", "a"), "xc ay", &[Explored, Forgot]),
        (deck("ax bx cy", "a"), "Xc ay", &[Explored, Forgot]),
        (deck("ax bx cy", "a"), "xc aX bx", &[Explored, Lucky, Remembered]),
    ] {
        turn(&mut run, turns);
        let review = review(run.replay()).unwrap();
        let verdicts: Vec<_> = review.turns.iter().map(|turn| turn.verdict).collect();
        assert_eq!(verdicts, expected, "{turns}");
        assert_eq!(verdicts.iter().filter(|it| it.is_match()).count(), run.game().found());
    }
}

#[test]
fn a_turn_tells_its_time_its_player_and_where_the_partner_showed() {
    let mut run = board("mode=versus");
    turn(&mut run, "ab cd Be");
    let turns = review(run.replay()).unwrap().turns;
    let told: Vec<_> = turns.iter().map(|turn| (turn.at, turn.took, turn.player)).collect();
    assert_eq!(told, [(200, 200, Some(0)), (1400, 200, Some(1)), (2600, 200, Some(0))]);
    let partner = &turns[2].partner;
    assert_eq!((partner.place, partner.face), (turns[0].second.place, 1));
    assert_eq!(partner.seen, Seen::InTurn(0));
}

#[test]
fn hints_clear_every_mode_and_each_round_is_seen_afresh() {
    for (mut run, rounds, pairs) in [
        (board("board=6x6"), 1, 18),
        (board("mode=daily"), 1, 8),
        (board("mode=versus"), 1, 6),
        (board("mode=stages"), 3, 36),
        (deck("ax bx ay aa cd ef gh", "a"), 2, 7),
    ] {
        follow_hints(&mut run, rounds);
        assert_eq!(hint(run.game()), None);
        let review = review(run.replay()).unwrap();
        let tally = review.tally();
        assert_eq!((review.rounds.len(), tally.pairs, tally.turns), (rounds, pairs, pairs));
        let seen = if review.has_preview { Seen::InPreview } else { Seen::Never };
        assert!(review.turns.iter().all(|turn| turn.partner.seen == seen));
    }
}

#[test]
fn there_is_no_hint_during_a_preview_or_a_mismatch() {
    let mut run = board("");
    assert_eq!(hint(run.game()), None);
    turn(&mut run, "ab");
    assert_eq!(hint(run.game()), None);
}

#[test]
fn a_stage_that_ran_out_of_time_is_not_in_the_tally() {
    let mut run = board("mode=stages&preview=0");
    follow_hints(&mut run, 1);
    watch(&mut run);
    run.advance(run.now() + 54_000);
    turn(&mut run, "ab");
    run.advance(u32::MAX);
    assert_eq!(run.game().phase(), Phase::Lost);
    let review = review(run.replay()).unwrap();
    let [cleared, lost] = &review.rounds[..] else { panic!("two stages were played") };
    assert_eq!((review.tally(), lost.is_cleared, lost.tally.turns), (cleared.tally, false, 1));
    assert!(lost.tally.perfect_turns > lost.tally.pairs);
}

#[test]
fn the_average_of_a_perfect_memory_is_exact() {
    for (pairs, expected) in [(0, 0.0), (1, 1.0), (2, 8.0 / 3.0), (6, 31748.0 / 3465.0)] {
        assert!((average_turns(pairs) - expected).abs() < 1e-12, "{pairs}");
    }
}

#[test]
fn a_perfect_player_takes_the_perfect_turns_and_on_average_the_average() {
    const DEALS: u32 = 1000;
    let mut turns = 0;
    for seed in (0..DEALS).map(|seed| seed.to_string()) {
        let mut rng = Rng::new(&seed, "player");
        let runs = [start("preview=0", &seed, Vec::new()), deck("ax bx ay aa cd", &seed)];
        let [on_board, _] = runs.map(|mut run| {
            play_perfectly(&mut run, &mut rng);
            let review = review(run.replay()).unwrap();
            assert_eq!(review.tally().perfect_turns, run.game().turns(), "{seed}");
            let is_fault = |verdict| matches!(verdict, Verdict::Forgot | Verdict::Repeated);
            assert!(!review.turns.iter().any(|turn| is_fault(turn.verdict)), "{seed}");
            review.tally()
        });
        assert_eq!(on_board.average_thousandths, 9162);
        turns += on_board.turns;
    }
    // Three standard errors.
    assert!(turns.abs_diff(9162) < 75, "{turns}");
}

#[test]
fn a_replay_is_reviewed_exactly_if_it_is_valid() {
    let mut run = board("");
    turn(&mut run, "ab aA bc");
    for replay in altered(run.replay()) {
        let turns = review(&replay).map(|review| review.turns.len() as u32);
        assert_eq!(turns, Playback::<Pairs>::outcome(&replay, &[]).map(|game| game.turns()));
    }
}
