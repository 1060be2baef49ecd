//! The review of blocks: where the time went, the costliest placements, and then all others.

mod habits;
mod low_side;
mod reasons;
mod timing;
mod versus;
mod well;

use crate::coach::chart::{Chart, Point};
use crate::coach::lesson::{ALL, Card, Grade, Lesson};
use crate::coach::sentences::nth;
use crate::games::blocks::parts::{TAKE_OVER, place, practice_path, saved_colours, step_list};
use crate::prelude::*;
use crate::ui::{format, icon, links};
use oraksil_coach::any::{self, Explained, Notes};
use oraksil_coach::blocks::{Aim, Better, Finesse, Move, Reason, Review};
use oraksil_rules::blocks::{Blocks, Stats};
use oraksil_rules::{Playback, Replay, Seed};

use timing::Timed;

const PIECES: Text = Text::new("블록", "Pieces");
const SOUND: Text = Text::new("좋은 자리", "Well placed");
const FAULTS: Text = Text::new("낭비한 키", "Faults");
const HEIGHT: Text = Text::new("쌓인 높이 (줄)", "Height of the stack, in rows");
const COSTLIEST: Text = pixel!("가장 아까운 수", "Costliest placements");
const OTHERS: Text = pixel!("나머지 수", "The other pieces");
const EVERY_PIECE: Text = pixel!("한 수씩 보기", "Piece by piece");
const WEAKER: Text = Text::new("아쉬운 자리", "Weaker");
const FINESSE: Text = Text::new("키 낭비", "Finesse");
const PLAYED: Text = Text::new("놓은 자리", "Played");
const BETTER: Text = Text::new("더 나은 자리", "Better");

pub fn lesson(replay: &'static Replay, report: &'static Explained) -> Option<Lesson> {
    let any::Review::Blocks(review) = &report.review else { return None };
    let game = Playback::<Blocks>::outcome(replay, &[]).ok()?;
    let lesson = lesson_of(review, game.stats(), &replay.setup.seed);
    Some(match (game.fight(), &report.notes) {
        (Some(fight), _) => {
            versus::lesson(lesson, review, fight, game.clock(replay.end()), game.stats())
        }
        (_, Some(Notes::Blocks(timing))) => Timed { replay, review, timing }.lesson(lesson, &game),
        _ => lesson,
    })
}

/// The figures are the game's own, as on its result: the moves may be more, or fewer.
fn lesson_of(review: &'static Review, stats: Stats, seed: &'static Seed) -> Lesson {
    let moves = &review.moves;
    let those = |holds: &dyn Fn(&Move) -> bool| -> Vec<usize> {
        (0..moves.len()).filter(|&at| holds(&moves[at])).collect()
    };
    let mut marked = those(&|own| own.marked);
    // In the order of `Timing::placement`, so that the first card is the one that the summary names.
    let tops_out = |own: &Move| own.better.is_some_and(|own| own.reason == Reason::ToppedOut);
    marked
        .sort_unstable_by_key(|&at| (tops_out(&moves[at]), std::cmp::Reverse(moves[at].cost), at));
    let sound = (100 * those(&|own| own.better.is_none()).len()).checked_div(moves.len());
    let colours = saved_colours();
    Lesson {
        summary: summary(review, stats, marked.first().copied()),
        figures: vec![
            (PIECES, stats.pieces.to_string()),
            (SOUND, sound.map_or("–".into(), |percent| format!("{percent}%"))),
            (FAULTS, stats.faults.to_string()),
        ],
        chart: chart(review),
        note: note(review.aim),
        findings: None,
        title: if marked.is_empty() { EVERY_PIECE } else { OTHERS },
        highlights: (!marked.is_empty()).then_some((COSTLIEST, marked)),
        lists: vec![
            (ALL, those(&|own| !own.marked)),
            (WEAKER, those(&|own| !own.marked && own.better.is_some())),
            (FINESSE, those(&|own| !own.marked && own.finesse.is_some())),
        ],
        card: Box::new(move |index| card(&moves[index], review.skipped + index, seed, &colours)),
    }
}

fn summary(review: &Review, stats: Stats, costliest: Option<usize>) -> String {
    let count = review.moves.len();
    let sound = review.moves.iter().filter(|own| own.better.is_none()).count();
    let placed = match (count, review.skipped) {
        (0, _) => return tr!("놓은 블록이 없어요.", "No piece was placed."),
        (_, 0) if count > stats.pieces as usize => tr!(
            "되돌린 것까지 블록 {count}개 가운데 {sound}개를 잘 놓았어요.",
            "You placed {sound} of {count} well, counting those that you took back."
        ),
        (_, 0) => tr!(
            "블록 {count}개 가운데 {sound}개를 잘 놓았어요.",
            "You placed {sound} of {count} well."
        ),
        _ => tr!(
            "마지막 블록 {count}개 가운데 {sound}개를 잘 놓았어요.",
            "You placed {sound} of the last {count} well."
        ),
    };
    let takeaway =
        costliest.and_then(|at| reasons::takeaway(&nth(review.skipped + at), &review.moves[at]));
    match takeaway {
        Some(takeaway) => format!("{takeaway}\n{placed}"),
        None => tr!("{placed} 큰 실수는 없었어요.", "{placed} None cost much."),
    }
}

fn note(aim: Aim) -> String {
    let aim = match aim {
        Aim::Rows => tr!("줄을 빨리 지우는", "clears rows soon"),
        Aim::Points => tr!("쿼드와 T-스핀을 노리는", "builds for quads and T-spins"),
        Aim::Garbage => tr!("회색 줄을 빨리 파내는", "digs out the grey rows soon"),
    };
    tr!(
        "코치는 그때 보이던 블록만 가지고, 안전하게 쌓으면서 {aim} 자리를 찾아요. 더 나은 자리는 코치가 찾은 최선이고, 증명한 것은 아니에요. 그림에서 흰 테두리가 그때 놓은 블록이에요.",
        "From the pieces that you could see, the coach looks for a safe stack that {aim}. A better placement is the best it found, not a proved one. In a picture, the piece of that move has a white edge."
    )
}

fn chart(review: &Review) -> Chart {
    let point = |(index, own): (usize, &Move)| {
        let mut well = own.position.well().clone();
        well.lock(own.played.piece);
        let height = well.height() as u32;
        let name = (review.skipped + index + 1).to_string();
        let grade = own.better.map(|_| grade(own).0);
        Point { height, value: height.to_string(), name, grade, index }
    };
    Chart { title: HEIGHT, points: review.moves.iter().enumerate().map(point).collect() }
}

fn grade(own: &Move) -> (Grade, Text) {
    match own.better {
        Some(_) if own.marked => (Grade::Mistake, Text::new("손해가 커요", "Costly")),
        Some(_) => (Grade::Slip, Text::new("아쉬워요", "Could be better")),
        None if own.cost == 0 => (Grade::Best, Text::new("찾은 최선", "Best found")),
        None => (Grade::Good, Text::new("좋아요", "Good")),
    }
}

/// `index` counts from the game's first piece.
fn title(own: &Move, index: usize) -> String {
    let (nth, letter) = (nth(index), own.played.piece.kind.letter());
    tr!("{nth} 블록 · {letter}", "Piece {nth} · {letter}")
}

fn take_over(own: &Move, seed: &Seed) -> Option<View> {
    let path = practice_path(&own.position, seed.clone())?;
    let link = html::a().class("tool").attr("data-action", "take-over").href(links::href(&path));
    Some(link.children((icon::STEP_FORWARD, TAKE_OVER.get())).into())
}

fn card(own: &Move, index: usize, seed: &Seed, colours: &[u32; 7]) -> Card {
    let (grade, tag) = grade(own);
    Card {
        title: title(own, index),
        grade,
        tag,
        at: own.entered_at,
        picture: pictures(own, colours),
        sentence: own
            .better
            .map_or_else(|| reasons::praise(own), |better| reasons::advice(own, &better)),
        details: own.finesse.as_ref().map(|keys| finesse(keys, own)).into(),
        tools: own.better.and_then(|_| take_over(own, seed)).into(),
    }
}

fn pictures(own: &Move, colours: &[u32; 7]) -> View {
    let (stack, played) = (own.position.well(), own.played.piece);
    let Some(Better { choice, .. }) = own.better else {
        return well::picture(stack, played, &well::rows(stack, &[played]), colours);
    };
    let rows = well::rows(stack, &[played, choice.piece]);
    let figure = |name: Text, piece| {
        let picture = well::picture(stack, piece, &rows, colours);
        html::figure().children((picture, html::figcaption().children(name.get())))
    };
    (figure(PLAYED, played), figure(BETTER, choice.piece).attr("data-better", "")).into()
}

fn finesse(keys: &Finesse, own: &Move) -> View {
    let (faults, s) = (keys.faults, format::plural(keys.faults));
    // In the drill the keys are those of a try that was given back, which may have gone elsewhere.
    let lead = match keys.piece.footprint() == own.played.piece.footprint() {
        true => {
            let letter = keys.piece.kind.letter();
            tr!(
                "실제로 놓은 {letter} 블록에는 키를 {faults}번 더 눌렀어요. 그 자리까지 가장 짧은 방법:",
                "For the {letter} that you played, {faults} key{s} too many. The shortest way there:"
            )
        }
        false => {
            let place = place(keys.piece);
            tr!(
                "그 전에 {place}에 놓을 때 키를 {faults}번 더 눌렀어요. 가장 짧은 방법:",
                "An earlier try, with {place}, took {faults} key{s} too many. The shortest way:"
            )
        }
    };
    let parts = (html::b().children(lead), step_list(&keys.shortest));
    ui::div("aside keys", parts).attr("data-finesse", "").into()
}
