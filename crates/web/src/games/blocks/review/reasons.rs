//! What is said of a placement in blocks.

use super::low_side;
use crate::games::blocks::parts::place;
use crate::prelude::*;
use crate::ui::format::plural;
use oraksil_coach::blocks::{Better, Move, Reason};

/// For one with nothing noticeably better.
pub fn praise(own: &Move) -> String {
    let clear = own.played.clear;
    let (rows, s) = (clear.rows, plural(clear.rows));
    match rows {
        1.. if clear.empty_well => tr!("판을 깨끗이 비웠어요!", "It emptied the whole well!"),
        1.. if clear.back_to_back => {
            tr!("백투백을 이어서 {rows}줄을 지웠어요!", "Back to back, for {rows} row{s}!")
        }
        1.. if clear.spin.is_some() => {
            tr!("T-스핀으로 {rows}줄을 지웠어요!", "A T-spin for {rows} row{s}!")
        }
        4.. => tr!("쿼드! 네 줄을 한 번에 지웠어요.", "A quad: four rows at once!"),
        1.. => tr!("{rows}줄을 지웠어요.", "It cleared {rows} row{s}."),
        0 if own.cost == 0 => {
            tr!("코치도 더 나은 자리를 찾지 못했어요.", "The coach found no better place.")
        }
        0 => tr!("코치의 자리와 거의 차이가 없어요.", "About as good as the coach's place."),
    }
}

pub fn advice(own: &Move, Better { choice, reason }: &Better) -> String {
    let (why, place) = (why(*reason), place(choice.piece));
    if let Some(low) = low_side::clause(own) {
        return tr!(
            "{why} 낮은 쪽부터 채워 보세요. {low} 코치라면 {place}에 놓았을 거예요.",
            "{why} Fill the low side first: {low} The coach chose {place}."
        );
    }
    let hold = match (choice.held, own.played.held) {
        (true, false) => tr!("보관을 먼저 쓰고, ", "Hold first. "),
        (false, true) => tr!("보관하지 말고, ", "Do not hold. "),
        _ => String::new(),
    };
    match own.position.well().overhangs(choice.piece) {
        true => tr!(
            "{why} {hold}{place}에 그림처럼 밀거나 돌려서 넣어 보세요.",
            "{why} {hold}Slide or turn to tuck {place}, as drawn."
        ),
        false => {
            tr!("{why} {hold}{place}에 그림처럼 놓아 보세요.", "{why} {hold}Put {place}, as drawn.")
        }
    }
}

/// The one sentence about a costly placement, which `nth` names.
pub fn takeaway(nth: &str, own: &Move) -> Option<String> {
    if let Some(low) = low_side::clause(own) {
        return Some(tr!(
            "낮은 쪽부터 채워 보세요. {nth} 블록을 위에 올릴 때 {low}",
            "Fill the low side first: when piece {nth} went on top, {low}"
        ));
    }
    let why = why(own.better?.reason);
    let small = |(at, own): (usize, char)| if at == 0 { own.to_ascii_lowercase() } else { own };
    let clause: String = why.char_indices().map(small).collect();
    Some(tr!(
        "{nth} 블록이 특히 아까운데, {why}",
        "Look again at piece {nth}, which cost a lot: {clause}"
    ))
}

fn why(reason: Reason) -> String {
    match reason {
        Reason::ToppedOut => {
            tr!(
                "뒤에 올 블록들을 다 놓을 자리가 없어졌어요.",
                "It left too little room for the pieces to come."
            )
        }
        Reason::MissedFinish { pieces: 1 } => {
            tr!("이 블록으로 끝낼 수 있었어요.", "This piece could have finished the game.")
        }
        Reason::MissedFinish { pieces } => {
            tr!("블록 {pieces}개면 끝낼 수 있었어요.", "The finish was only {pieces} pieces away.")
        }
        Reason::MissedSpin { rows } => {
            let s = plural(rows);
            tr!("T-스핀으로 {rows}줄을 지울 수 있었어요.", "A T-spin for {rows} row{s} was there.")
        }
        Reason::MissedClear { rows } => {
            let s = plural(rows);
            tr!("{rows}줄을 지울 수 있었어요.", "{rows} row{s} could have been cleared.")
        }
        Reason::CoveredWell { column } => {
            let column = column + 1;
            tr!(
                "I 블록을 기다리던 {column}열을 막았어요.",
                "It closed column {column}, which was open for an I."
            )
        }
        Reason::LeftHole { cells } => {
            let s = plural(cells);
            tr!("빈칸 {cells}개를 덮어서 구멍이 생겼어요.", "It covered {cells} empty cell{s}.")
        }
        Reason::MissedRepair => {
            tr!("있던 구멍을 없앨 기회였어요.", "This was a chance to mend a hole.")
        }
        Reason::BuriedHole => {
            tr!("구멍 위에 더 쌓아서 파내기 어려워졌어요.", "It buried a hole deeper.")
        }
        Reason::WastedRows { rows } => {
            let s = plural(rows);
            tr!(
                "{rows}줄을 바로 지우는 대신 쿼드나 T-스핀을 기다릴 수 있었어요.",
                "The {rows} row{s} that it cleared could have waited for a quad or a T-spin."
            )
        }
        Reason::MissedSetup => tr!(
            "쿼드나 T-스핀을 준비할 수 있었어요.",
            "A quad or a T-spin could have been kept ready."
        ),
        Reason::DeepShaft => tr!(
            "맞는 블록이 드문 좁은 골이 남았어요.",
            "It left a narrow shaft that few pieces fit."
        ),
        Reason::TooHigh => tr!("필요보다 높이 쌓았어요.", "It built higher than was needed."),
        Reason::Bumpy => {
            tr!("윗면을 더 고르게 할 수 있었어요.", "The top of the stack could have been flatter.")
        }
        Reason::NextPieces => tr!(
            "다음 블록들에 더 잘 맞는 자리가 있었어요.",
            "Another place suited the next pieces better."
        ),
    }
}
