//! The law of views: two games that differ only in what is hidden give equal views.
//!
//! A crowd of games, each with a secret of its own, is played by a few players who cannot look. Each
//! game says here what an audience is allowed to know. Wherever that is equal, so must the views be.

use std::collections::HashMap;
use std::fmt::Debug;

use oraksil_rules::baseball::{Baseball, Clue, Move, Note, Number};
use oraksil_rules::blocks::{Action, Blocks, Kind, PREVIEW};
use oraksil_rules::pairs::{Card, CardState, Deck, Pairs, Place};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::word::{Key, Puzzle, Word, split_text};
use oraksil_rules::{Game, Input, Millis, Rng, Run, Seed, Views};
use proptest::prelude::any;

use crate::laws::for_all;
use crate::support::{dictionary, setup, start};

const CROWD: usize = 90;
const PLAYERS: usize = 3;
const STEPS: Millis = 40;
const STEP: Millis = 400;

struct Law<G: Views> {
    queries: &'static [&'static str],
    /// A deck or a puzzle, for a mode that takes one.
    content: fn(&mut Rng) -> Vec<u8>,
    /// The inputs of one step. They are few, so that games often go alike.
    player: fn(&mut Rng) -> Vec<G::Input>,
    seat_knows: fn(&G) -> String,
    rival_knows: fn(&G) -> String,
}

impl<G: Views> Law<G> {
    fn holds(&self) {
        for query in self.queries {
            for_all(2, any::<u64>(), |bits| self.holds_in(query, Seed::from_bits(bits).as_str()));
        }
    }

    fn holds_in(&self, query: &str, seed: &str) {
        let mut crowd: Vec<_> =
            (0..CROWD).map(|at| self.start(query, &format!("{seed}{at}"))).collect();
        let mut rng = Rng::new(seed, "players");
        for at in (1..=STEPS).map(|step| step * STEP) {
            let inputs = [(); PLAYERS].map(|()| (self.player)(&mut rng));
            for (run, inputs) in crowd.iter_mut().zip(inputs.iter().cycle()) {
                run.advance(at);
                for &input in inputs {
                    // A player who cannot look is often refused.
                    let _ = run.input(at, input);
                }
            }
            let twins = [
                twins(&crowd, self.seat_knows, G::seat_view),
                twins(&crowd, self.rival_knows, G::rival_view),
                twins(&crowd, self.rival_knows, G::watcher_view),
            ];
            assert!(!twins.contains(&0), "{query}: no two games look alike at {at} ms");
        }
    }

    fn start(&self, query: &str, seed: &str) -> Run<G> {
        let mut setup = setup(G::RULEBOOK.game, query, seed);
        if setup.variant.mode().content.is_some() {
            let content = (self.content)(&mut setup.rng("content"));
            setup.variant = setup.variant.with_content(content).unwrap();
        }
        let dictionary = dictionary(&setup.variant);
        Run::new(setup, dictionary).unwrap()
    }
}

/// Checks one audience's views, and counts the games that differ from an earlier one in secret only.
fn twins<G: Game, V: Debug + PartialEq>(
    crowd: &[Run<G>],
    knows: fn(&G) -> String,
    view: fn(&G) -> V,
) -> usize {
    let mut first_alike = HashMap::new();
    let mut twins = 0;
    for game in crowd.iter().map(Run::game) {
        let first = *first_alike.entry((game.phase() as u8, knows(game))).or_insert(game);
        assert_eq!(view(game), view(first), "a view tells what is hidden");
        twins += usize::from(game != first);
    }
    twins
}

fn one_of<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

#[test]
fn baseball_hides_its_secret_and_from_rivals_every_digit() {
    Law::<Baseball> {
        queries: &["mode=classic", "mode=duel"],
        content: |_| Vec::new(),
        player: |rng| {
            let number = Number::parse(one_of(&["0123", "4567"], rng), 4).unwrap();
            vec![
                Move::Note { digit: rng.below(10) as u8, note: one_of(&Note::ALL, rng) },
                Move::Guess(number),
                Move::ComputerGuess(number),
                Move::Answer(Clue { strikes: 0, balls: 1 }),
            ]
        },
        seat_knows: |game| format!("{:?}", (game.tries(), game.notes(), game.duel())),
        rival_knows: |game| game.tries().iter().map(|it| format!("{:?}", it.clue)).collect(),
    }
    .holds();
}

#[test]
fn word_hides_its_answer_and_from_rivals_every_letter() {
    Law::<Word> {
        queries: &["words=en", "words=en&hard=1", "words=ko&jamo=5&relaxed=1", "mode=custom"],
        content: |rng| {
            let word = one_of(&["stone", "notes", "onset", "zzyzx", "tones"], rng);
            Puzzle::new(word, "a hint").unwrap().to_bytes()
        },
        player: |rng| {
            let letters = split_text(one_of(&["fuzzy", "vivid", "fu", "ㅋㅌㅍㅠㅑ"], rng)).unwrap();
            let typing = letters.into_iter().map(Key::Letter);
            [Key::Submit].into_iter().chain([Key::Erase; 5]).chain(typing).collect()
        },
        seat_knows: |game| format!("{:?}", (game.rows(), game.typed())),
        rival_knows: |game| game.rows().iter().map(|row| format!("{:?}", row.marks)).collect(),
    }
    .holds();
}

#[test]
fn pairs_hides_the_cards_that_are_down_and_from_rivals_every_face() {
    Law::<Pairs> {
        queries: &["preview=0", "mode=stages&preview=0", "mode=versus", "mode=deck", "mode=gentle"],
        content: |rng| {
            // The last pair differs, so the deck itself is among what is hidden.
            let backs = ["x".into(), "y".into(), rng.below(2).to_string()];
            let pairs = ["a", "b", "c"].into_iter().zip(backs).map(|(a, b)| [a.into(), b]);
            Deck::new(pairs.collect()).unwrap().to_bytes()
        },
        player: |rng| vec![Place(rng.below(2) as u8)],
        seat_knows: |game| {
            let shown = |&card: &Card| {
                (card.state != CardState::Down).then(|| (card.state, card.face(), game.text(card)))
            };
            let cards: Vec<_> = game.cards().iter().map(shown).collect();
            format!("{:?}", (cards, game.last_change(), game.turns(), game.versus()))
        },
        rival_knows: |game| format!("{:?}", (game.round(), game.found(), game.turns())),
    }
    .holds();
}

#[test]
fn sequence_hides_the_pads_that_are_dark_and_from_rivals_every_pad() {
    Law::<Sequence> {
        queries: &[
            "speed=fast",
            "mode=growing&speed=fast",
            "mode=reverse&speed=fast",
            "mode=gentle",
        ],
        content: |_| Vec::new(),
        // Slow to press, so that many games are seen through several stages.
        player: |rng| Pad::all().take(2).skip(rng.below(8) as usize).take(1).collect(),
        seat_knows: |game| {
            let shown = (game.lit(), game.last_press(), game.slip(), game.gentle());
            format!("{:?}", (game.stage(), game.progress(), shown))
        },
        rival_knows: |game| format!("{:?}", (game.stage(), game.progress())),
    }
    .holds();
}

/// No crowd holds two games of blocks that look alike for long, so the twins are sought: seeds whose
/// first two bags agree, and whose third bags begin differently.
#[test]
fn blocks_hides_the_pieces_past_the_previews_and_from_rivals_the_previews() {
    const ALIKE: u32 = 14;
    let mut first_with = HashMap::new();
    let mut twins = (0u32..).filter_map(|seed| {
        let (mut rng, mut bags) = (Rng::new(&seed.to_string(), "pieces"), [Kind::ALL; 3]);
        bags.iter_mut().for_each(|bag| rng.shuffle(bag));
        let (first, next) = *first_with.entry([bags[0], bags[1]]).or_insert((seed, bags[2][0]));
        (next != bags[2][0]).then(|| [first, seed].map(|seed| seed.to_string()))
    });
    let seeds = twins.next().unwrap();
    for mode in ["marathon", "classic", "sprint", "ultra", "practice", "finesse", "gentle"] {
        for_all(16, any::<u64>(), |bits| {
            let mut rng = Rng::new(Seed::from_bits(bits).as_str(), "player");
            let mut runs =
                seeds.each_ref().map(|seed| start::<Blocks>(&format!("mode={mode}"), seed));
            for at in (0..).step_by(100) {
                let [one, other] = runs.each_ref().map(Run::game);
                let dealt = one.stats().pieces + u32::from(one.hold().is_some()) + 1;
                if dealt > ALIKE || one.piece().is_none() && one.countdown().is_none() {
                    break;
                }
                let is_seen = dealt + PREVIEW as u32 > ALIKE;
                assert_eq!(one.seat_view() != other.seat_view(), is_seen, "{mode}, piece {dealt}");
                assert_eq!(one.rival_view(), other.rival_view(), "{mode}, piece {dealt}");
                assert_eq!(one.watcher_view(), other.watcher_view(), "{mode}, piece {dealt}");
                let action = Action::from_code(rng.below(14).into()).unwrap();
                runs.iter_mut().for_each(|run| _ = run.input(at, action));
            }
        });
    }
}
