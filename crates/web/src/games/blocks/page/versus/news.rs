//! What is heard and announced of one's own part in versus.

use oraksil_rules::blocks::SeatView;
use oraksil_rules::blocks::versus::Fault;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::{format, status};

use crate::page::callout;

const HIT: &[Note] = &[Note::bright(64, 0, 50), Note::bright(57, 50, 110)];
const RISEN: &[Note] = &[Note::bright(33, 0, 160)];
const OUT: Text = Text::new("이번 라운드에서 탈락했어요.", "You are out of this round.");
const WAS_OUT: Text = Text::new("지난 라운드에서 탈락했어요.", "You were out of the last round.");
const TAKEN: Text = Text::new("이번 라운드를 이겼어요.", "You took the round.");

/// Why a room has put a seat out. It fits a rival's well as it does one's own.
pub fn cause(fault: Fault) -> Text {
    match fault {
        Fault::Silent => Text::new("연결이 끊겼어요", "The connection was lost"),
        Fault::Ahead => Text::new("기기의 시계가 앞서갔어요", "The device's clock ran ahead"),
        Fault::Behind => Text::new("5초 넘게 뒤처졌어요", "Over five seconds behind"),
        Fault::IgnoredAttack => Text::new("공격을 받지 않았어요", "An attack was not taken"),
        Fault::InventedAttack => Text::new("없는 공격을 받았어요", "An attack was made up"),
        Fault::Left => Text::new("방에서 나갔어요", "Left the room"),
        _ => Text::new("규칙에 없는 입력이었어요", "An input broke the rules"),
    }
}

pub fn react(before: &SeatView, after: &SeatView) {
    let Some((was, now)) = before.versus.zip(after.versus) else { return };
    let (had, has) = (was.ripe + was.unripe, now.ripe + now.unripe);
    if now.hits > was.hits && has > had {
        let s = format::plural(has);
        sound::play(HIT);
        status::announce(&tr!("회색 줄 {has}개가 기다려요.", "{has} grey row{s} waiting."));
    }
    if callout::new_lock(before, after).is_some() {
        // Each row that is sent is a step higher.
        let sent = (0..now.exchange.sent.min(8) as u8)
            .map(|row| Note::soft(84 + 2 * row, 180 + 30 * u16::from(row), 60));
        sound::play(&sent.collect::<Vec<_>>());
        sound::play(if now.exchange.risen > 0 { RISEN } else { &[] });
    }
    if now.rounds_taken > was.rounds_taken {
        sound::play(sound::WON);
        status::announce(TAKEN.get());
    } else if let Some(bout) = super::ended(&now).filter(|_| super::ended(&was).is_none()) {
        sound::play(sound::LOST);
        match bout.fault {
            Some(fault) => status::say(&format!("{}. {}", cause(fault).get(), OUT.get())),
            None => status::announce(OUT.get()),
        }
    } else if now.round > was.round
        && super::ended(&was).is_none()
        && let Some(fault) = now.last_fault
    {
        // The page was away while its well said why.
        status::say(&format!("{}. {}", cause(fault).get(), WAS_OUT.get()));
    }
}
