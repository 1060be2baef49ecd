//! The page of pairs.

mod cards;
mod fit;
mod scores;

use oraksil_rules::pairs::{Change, DECK, Pairs, Place, VERSUS, Versus};
use oraksil_rules::{Game, Measure, Millis, Phase, Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{self, Help, Screen, Stage, Table, Verdict};
use oraksil_web::games::pairs::faces;
use oraksil_web::games::{self};
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::{format, status};
use scores::{FOUND, PLAYERS, TURNS};

/// Fine enough to begin a card's turn on time.
const WATCH_TICK: Millis = 25;
/// A pentatonic scale, which the preview and the matches climb.
const PITCHES: [u8; 9] = [67, 69, 72, 74, 76, 79, 81, 84, 86];
const MISS: &[Note] = &[Note::soft(81, 0, 40), Note::soft(57, 180, 110), Note::soft(53, 290, 180)];

const WELL_DONE: Text = pixel!("축하합니다.", "Well done.");
const TIME_UP: Text = pixel!("시간 끝", "Time is up");
const DRAW: Text = pixel!("비겼어요", "A draw");
const WINS: [Text; 2] = [pixel!("분홍 승리!", "Pink wins!"), pixel!("파랑 승리!", "Blue wins!")];
const HELP: [Text; 3] = [
    Text::new("카드를 두 장씩 뒤집어 짝을 찾으세요.", "Turn two cards at a time, to find a pair."),
    Text::new(
        "짝이 맞으면 그대로 남고, 아니면 1초 뒤에 다시 덮여요.",
        "A pair stays up. Any other two turn down after a second.",
    ),
    Text::new(
        "본 카드의 자리를 기억해서 짝을 모두 찾으세요.",
        "Remember where you saw each card, and find every pair.",
    ),
];

struct Page;

impl Screen for Page {
    type Game = Pairs;
    const CABINET: &'static Cabinet = &games::pairs::CABINET;
    const IS_TIMED: bool = true;
    const IS_TALL: bool = true;

    fn board(table: Table<Pairs>) -> View {
        // The last announcement may name a face.
        ui::effect(move || {
            if table.stage() == Stage::Paused && table.is_live() {
                status::clear();
            }
        });
        (scores::scores(table), cards::cards(table), table.controls()).into()
    }

    fn help(variant: &Variant) -> Help {
        let keys = vec![
            ("← ↑ ↓ →".into(), Text::new("카드 고르기", "Choose a card")),
            ("Enter, Space".into(), Text::new("뒤집기", "Turn it")),
        ];
        Help { lines: HELP, picture: cards::example(*variant.mode() == DECK), keys }
    }

    fn verdict(game: &Pairs, summary: &Summary) -> Verdict {
        let score = summary.score.unwrap_or(0);
        let mut figures = vec![(TURNS, game.turns().to_string())];
        let (headline, detail) = match game.versus() {
            Some(versus) => (versus.leader().map_or(DRAW, |winner| WINS[winner]), tally(versus)),
            None if summary.phase == Phase::Lost => {
                figures.push((FOUND, scores::found(game)));
                (TIME_UP, stages_cleared(score))
            }
            None => {
                let seconds = format::seconds(score);
                (WELL_DONE, tr!("{seconds}초 걸렸습니다.", "You took {seconds} seconds."))
            }
        };
        Verdict { headline: headline.into(), detail, figures, ..Verdict::default() }
    }

    fn boast(game: &Pairs, summary: &Summary) -> String {
        let (score, turns) = (summary.score.unwrap_or(0), game.turns());
        match game.versus() {
            Some(versus) => tally(versus),
            None if summary.phase == Phase::Lost => {
                format!(
                    "{}⬛ {}",
                    "🟥".repeat(score as usize),
                    format::score(Measure::Stages, score)
                )
            }
            None => {
                let time = format::score(Measure::Millis, score);
                tr!("🃏 {time} · {turns}번 뒤집기", "🃏 {time} · {turns} turns")
            }
        }
    }

    fn moves(game: &Pairs) -> usize {
        2 * game.turns() as usize + usize::from(matches!(game.last_change().1, Change::Turned(_)))
    }

    fn react(before: &Pairs, after: &Pairs) {
        if before.last_change() != after.last_change() {
            sound_change(after);
            announce_change(after);
        }
        if before.round() != after.round() {
            cards::keep_focus();
        }
    }

    /// Between two players, a hint would only decide who wins.
    fn has_hints(variant: &Variant) -> bool {
        variant.mode().tag != VERSUS.tag
    }

    fn tick(game: &Pairs) -> Option<Millis> {
        match game.phase() {
            Phase::Watch => Some(WATCH_TICK),
            Phase::Play if game.versus().is_none() => Some(scores::TENTH),
            _ => None,
        }
    }
}

fn tally(Versus { found: [first, second], .. }: Versus) -> String {
    format!("{} {first} : {second} {}", PLAYERS[0].get(), PLAYERS[1].get())
}

fn stages_cleared(stages: u32) -> String {
    let s = format::plural(stages);
    match stages {
        0 => tr!("첫 단계를 넘지 못했어요.", "No stage cleared this time."),
        _ => tr!("{stages}단계까지 깼어요.", "You cleared {stages} stage{s}."),
    }
}

fn sound_change(game: &Pairs) {
    let pitch = |step: usize, steps: usize| PITCHES[step * (PITCHES.len() - 1) / steps];
    match game.last_change().1 {
        Change::Previewed(place) => {
            sound::play(&[Note::soft(pitch(place.index(), game.cards().len()), 0, 50)]);
        }
        Change::Matched(..) => {
            let pitch = pitch(2 * game.found(), game.cards().len());
            sound::play(&[Note::bright(pitch, 0, 80), Note::bright(pitch + 7, 70, 180)]);
        }
        Change::Mismatched(..) => sound::play(MISS),
        Change::Turned(_) => sound::play(sound::CLICK),
        Change::PreviewEnded | Change::Dealt => sound::play(sound::CLEAR),
        Change::TurnedDown | Change::TimeUp => {}
    }
}

/// Each message replaces the last, so none names a card that has turned down.
fn announce_change(game: &Pairs) {
    let name = |place: Place| faces::name(game, game.cards()[place.index()]);
    let (round, prompt) = (game.round(), scores::prompt(game));
    let message = match game.last_change().1 {
        Change::Turned(place) => name(place),
        Change::Matched(_, place) => {
            let (name, found) = (name(place), scores::found(game));
            tr!("{name}. 짝이에요. {found}", "{name}. A pair. {found}")
        }
        Change::Mismatched(_, place) => {
            let name = name(place);
            tr!("{name}. 짝이 아니에요.", "{name}. Not a pair.")
        }
        Change::Dealt if game.rounds().is_none() => tr!("{round}단계", "Stage {round}"),
        Change::Dealt => tr!("{round}라운드", "Round {round}"),
        Change::Previewed(Place(0)) | Change::PreviewEnded => prompt,
        // Once all are up, in reading order, for one who cannot look.
        Change::Previewed(place) if place.index() + 1 == game.cards().len() => {
            (0..=place.0).fold(String::new(), |names, at| names + &name(Place(at)) + ". ")
        }
        Change::TurnedDown if game.versus().is_some() => prompt,
        Change::TurnedDown => String::new(),
        Change::Previewed(_) | Change::TimeUp => return,
    };
    status::announce(&message);
}

fn main() {
    frame::open::<Page>();
}
