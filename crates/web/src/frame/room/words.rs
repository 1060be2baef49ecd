//! What a room says of its matches and its refusals.

use crate::cabinet::Cabinet;
use crate::prelude::*;
use crate::text::matches;
use crate::ui::{format, settings};
use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{Closing, MatchKind, Plan, Refusal, Standing};
use oraksil_rules::{Measure, Variant};

pub const RECONNECTING: Text = Text::new("다시 연결하는 중…", "Reconnecting…");
pub const LEFT: Text = Text::new("나감", "Left");
pub const YOUR_TURN: Text = Text::new("내 차례예요", "Your turn");
pub const SLOW: Text = Text::new("느긋하게", "No clock");

pub fn about(kind: MatchKind) -> Text {
    match kind {
        MatchKind::Race => {
            Text::new("모두 같은 판을 동시에 시작해요.", "Everyone starts the same game at once.")
        }
        MatchKind::Duel => Text::new(
            "둘이 서로 문제를 내고 번갈아 맞혀요.",
            "Two set a secret for each other, and guess in turn.",
        ),
        MatchKind::Turns => {
            Text::new("둘에서 넷이 한 판에서 번갈아 해요.", "Two to four take turns at one table.")
        }
        MatchKind::Versus => Text::new(
            "둘에서 여덟이 줄을 지워 서로 공격해요.",
            "Two to eight attack each other by clearing rows.",
        ),
    }
}

pub fn seconds(seconds: u32) -> String {
    match (seconds / 60, seconds % 60) {
        (minutes @ 1.., 0) => tr!("{minutes}분", "{minutes}\u{a0}min"),
        _ => tr!("{seconds}초", "{seconds}\u{a0}s"),
    }
}

/// `Race · Classic · 5 min`. Tracked.
pub fn plan(plan: &Plan) -> String {
    let Ok(variant) = plan.challenge.variant() else { return String::new() };
    let name = Cabinet::of(variant.game()).variant_name(&variant, settings::lang());
    if plan.kind == MatchKind::Versus {
        return name;
    }
    let time = match (plan.limit, plan.turn.map(|turn| (turn, seconds(turn)))) {
        (Some(limit), _) => seconds(limit),
        (_, Some((1.., turn))) => tr!("한 차례 {turn}", "{turn} a turn"),
        _ => SLOW.into(),
    };
    format!("{} · {name} · {time}", matches::kind(plan.kind).get())
}

/// Tracked.
pub fn result(standing: &Standing, kind: MatchKind, variant: &Variant) -> String {
    match (standing.score, standing.outcome) {
        _ if standing.left => LEFT.into(),
        (Some(pairs), _) if kind == MatchKind::Turns => {
            let s = format::plural(pairs);
            tr!("{pairs}쌍", "{pairs} pair{s}")
        }
        (Some(rounds), _) if kind == MatchKind::Versus => format!("★ {rounds}"),
        (Some(score), _) => format::score(variant.mode().measure.unwrap_or(Measure::Tries), score),
        (None, _) if kind == MatchKind::Duel => tr!("못 맞힘", "Not found"),
        (None, Outcome::Unfinished) => tr!("못 끝냄", "Not finished"),
        (None, _) => tr!("실패", "Lost"),
    }
}

/// A member's tally, once there is one. Tracked.
pub fn wins(wins: u32) -> Option<String> {
    let s = format::plural(wins);
    (wins > 0).then(|| tr!("{wins}승", "{wins} win{s}"))
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::HostOnly => Text::new("방장만 할 수 있어요.", "Only the host can do that."),
        Refusal::TooFewSeats => Text::new(
            "한 명이 더 있어야 해요. 친구를 부르거나 컴퓨터를 넣으세요.",
            "It takes one more. Invite a friend, or add a computer.",
        ),
        Refusal::Full => Text::new("자리가 다 찼어요.", "Every seat is taken."),
        Refusal::BadPlan => {
            Text::new("그 모드로는 이 경기를 할 수 없어요.", "That mode has no such match.")
        }
        Refusal::BadSecret => {
            Text::new("그건 정답으로 낼 수 없어요.", "That cannot be the secret.")
        }
        Refusal::TooMany => Text::new("조금만 쉬었다 해 주세요.", "Wait a moment first."),
        _ => Text::new("지금은 할 수 없어요.", "That cannot be done just now."),
    }
}

pub fn closing(reason: Closing) -> Text {
    match reason {
        Closing::NoRoom => Text::new(
            "방을 찾을 수 없어요. 코드가 틀렸거나 방이 닫혔어요.",
            "No room has that code. It is mistyped, or the room has closed.",
        ),
        Closing::Locked => Text::new("방장이 방을 잠갔어요.", "The host has locked this room."),
        Closing::MembersOnly => Text::new(
            "클럽 멤버만 들어올 수 있어요. 초대 코드로 먼저 들어오세요.",
            "This room is for a club's members. Join with its invitation first.",
        ),
        Closing::Full => Text::new("방이 가득 찼어요.", "This room is full."),
        Closing::Removed => {
            Text::new("방장이 방에서 내보냈어요.", "The host has removed you from this room.")
        }
        Closing::Left => Text::new("방에서 나왔어요.", "You have left the room."),
        Closing::Replaced => Text::new(
            "다른 탭이나 기기에서 이 자리를 이어받았어요.",
            "Another tab or device has taken this seat over.",
        ),
        Closing::TooMany => Text::new(
            "요청이 너무 많았어요. 잠시 뒤에 다시 해 보세요.",
            "That was too much at once. Try again in a moment.",
        ),
        _ => Text::new("방에 연결하지 못했어요.", "The room could not be reached."),
    }
}
