//! The sound and the announcement of each change.

use oraksil_rules::pairs::{Change, Place, Question, SeatView};
use oraksil_web::games::pairs::faces;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;

use super::scores;

/// A pentatonic scale, which the preview and the matches climb.
const PITCHES: [u8; 9] = [67, 69, 72, 74, 76, 79, 81, 84, 86];
const MISS: &[Note] = &[Note::soft(81, 0, 40), Note::soft(57, 180, 110), Note::soft(53, 290, 180)];

pub fn react(before: &SeatView, after: &SeatView) {
    if before.last_change != after.last_change {
        sound_change(after);
        match &after.question {
            Some(question) => announce_question(question),
            None => announce_change(after),
        }
    }
}

fn sound_change(view: &SeatView) {
    let pitch = |step: usize, steps: usize| PITCHES[step * (PITCHES.len() - 1) / steps];
    match view.last_change.1 {
        Change::Previewed(place) => {
            sound::play(&[Note::soft(pitch(place.index(), view.cards.len()), 0, 50)]);
        }
        Change::Matched(..) => {
            let pitch = pitch(view.found(), view.pairs());
            sound::play(&[Note::bright(pitch, 0, 80), Note::bright(pitch + 7, 70, 180)]);
        }
        Change::Mismatched(..) => sound::play(MISS),
        Change::Turned(_) => sound::play(sound::CLICK),
        Change::Dealt if view.question.is_some() => {}
        Change::PreviewEnded | Change::Dealt => sound::play(sound::CLEAR),
        Change::TurnedDown | Change::TimeUp => {}
    }
}

/// Each message replaces the last, so none names a card that has turned down.
fn announce_change(view: &SeatView) {
    let name =
        |place: Place| view.cards[place.index()].as_ref().map(faces::name).unwrap_or_default();
    let (round, prompt) = (view.round, scores::prompt(view));
    let message = match view.last_change.1 {
        Change::Turned(place) => name(place),
        Change::Matched(_, place) => {
            let (name, found) = (name(place), scores::found(view));
            tr!("{name}. 짝이에요. {found}", "{name}. A pair. {found}")
        }
        Change::Mismatched(_, place) => {
            let name = name(place);
            tr!("{name}. 짝이 아니에요.", "{name}. Not a pair.")
        }
        Change::Dealt if view.rounds.is_none() => tr!("{round}단계", "Stage {round}"),
        Change::Dealt => tr!("{round}라운드", "Round {round}"),
        Change::Previewed(Place(0)) | Change::PreviewEnded => prompt,
        // Once all are up, in reading order, for one who cannot look.
        Change::Previewed(place) if place.index() + 1 == view.cards.len() => {
            (0..=place.0).fold(String::new(), |names, at| names + &name(Place(at)) + ". ")
        }
        Change::TurnedDown if view.versus.is_some() => prompt,
        Change::TurnedDown => String::new(),
        Change::Previewed(_) | Change::TimeUp => return,
    };
    status::announce(&message);
}

fn announce_question(question: &Question) {
    status::announce(&match question.answered {
        None => question.prompt.clone(),
        Some([picked, right]) if picked == right => tr!("맞았어요.", "Right."),
        Some([_, right]) => {
            let right = &question.choices[right.index()];
            tr!("틀렸어요. 정답: {right}", "No. It is {right}.")
        }
    });
}
