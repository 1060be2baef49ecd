//! What the review of blocks says otherwise of a match of versus.

use oraksil_coach::blocks::Review;
use oraksil_rules::Millis;
use oraksil_rules::blocks::Stats;
use oraksil_rules::blocks::versus::{Bout, Fight};

use crate::coach::lesson::{Card, Lesson};
use crate::games::blocks::parts::{ATTACK_A_MINUTE, PACE, a_minute};
use crate::prelude::*;
use crate::ui::format;

const ATTACK_A_PIECE: Text = Text::new("블록당 공격", "Attack/pc");
const DUG: Text = Text::new("파낸 줄", "Rows dug");
const DEFEATS: Text = pixel!("라운드를 내준 수", "What lost the round");

/// `clock` is the time for which the seat stood.
pub fn lesson(
    solo: Lesson,
    review: &'static Review,
    fight: &Fight,
    clock: Millis,
    stats: Stats,
) -> Lesson {
    let bouts: Vec<_> = fight.past().iter().copied().chain([fight.bout()]).collect();
    let sum = |of: fn(&Bout) -> u32| bouts.iter().map(of).sum::<u32>();
    let attack = sum(|bout| bout.attack);
    let figures = vec![
        (ATTACK_A_MINUTE, a_minute(attack, clock)),
        (ATTACK_A_PIECE, format::ratio(attack.into(), stats.pieces.into())),
        (PACE, format::ratio(u64::from(stats.pieces) * 1000, clock.into())),
        (DUG, sum(|bout| bout.dug).to_string()),
    ];
    let highlights = solo.highlights.map(|(_, mut marked)| {
        marked.sort_unstable();
        (DEFEATS, marked)
    });
    let summary = summary(fight.past(), highlights.as_ref().map_or(0, |own| own.1.len()));
    let card = move |index: usize| {
        let (card, at) = ((solo.card)(index), review.moves[index].at);
        let round = bouts.iter().filter(|bout| bout.begins_at <= at).count();
        Card { title: tr!("{round}라운드 · ", "Round {round} · ") + &card.title, ..card }
    };
    let note = tr!(
        "코치는 그때 보이던 블록과 기다리던 회색 줄만 가지고, 버티면서 가장 많이 공격하는 자리를 찾아요. 꼭대기까지 쌓여 진 라운드는 마지막 블록 30개를 더 깊이 살펴요. 더 나은 자리는 코치가 찾은 최선이고, 증명한 것은 아니에요.",
        "From the pieces and the waiting rows that you could see, the coach looks for the place that survives and attacks most. It looks harder at the last 30 pieces of a round in which you topped out. A better placement is the best it found, not a proved one."
    );
    Lesson { summary, figures, note, highlights, card: Box::new(card), ..solo }
}

fn summary(rounds: &[Bout], marked: usize) -> String {
    let (played, taken) = (rounds.len(), rounds.iter().filter(|bout| bout.is_taken).count());
    let s = format::plural(played as u32);
    let score = match played {
        0 => return tr!("끝난 라운드가 없어요.", "No round was finished."),
        2.. if taken == played => {
            tr!("{played}라운드를 모두 이겼어요.", "You took all {played} rounds.")
        }
        _ => tr!("{played}라운드 중 {taken}번 이겼어요.", "You took {taken} of {played} round{s}."),
    };
    let has_topped_out =
        rounds.iter().any(|own| own.is_out && !own.is_taken && own.fault.is_none());
    match marked {
        0 if has_topped_out => tr!(
            "{score} 진 라운드의 막판에 큰 실수는 없었어요.",
            "{score} No one placement lost a round at its end."
        ),
        0 => score,
        1 => tr!("{score} 블록 하나가 결정적이었어요.", "{score} One placement cost the most."),
        _ => tr!(
            "{score} 블록 {marked}개가 결정적이었어요.",
            "{score} {marked} placements cost the most."
        ),
    }
}
